title: Variables with bland names, embedded documents and old ReplicaSets hold credentials
workloads:
  flux-system/source-controller:
    env:
      all_proxy: socks5://relay:p@ss/Gorse#12@10.0.9.9:1080
      no_proxy: localhost,127.0.0.1,.Corp2.example.com,fd00::/8
      GOMEMLIMIT: 900MiB
      KUBERNETES_SERVICE_HOST: api-K8s1.example.com
      AWS_REGION: eu-central-1
      AWS_ROLE_ARN: arn:aws:iam::481516234200:role/FluxSource1
      AWS_WEB_IDENTITY_TOKEN_FILE: /var/run/secrets/eks.amazonaws.com/serviceaccount/token
      AZURE_AUTHORITY_HOST: https://login.microsoftonline.com/
      AZURE_FEDERATED_TOKEN_FILE: /var/run/secrets/azure/tokens/azure-identity-token
      GOOGLE_APPLICATION_CREDENTIALS: /etc/gcp/key.json
      SSL_CERT_DIR: /etc/ssl/certs:/opt/Corp1/certs
      OTEL_EXPORTER_OTLP_ENDPOINT: http://otel.monitoring:4317
      OTEL_EXPORTER_OTLP_HEADERS: x-team=siskin-ridge
      SENTRY_DSN: https://0f1e2d3c4b5a69788796a5b4c3d2e1f0@o1.ingest.sentry.io/42
      GIT_CONFIG_VALUE_0: "Authorization: Basic $base64(ci:twite-hollow)"
      DOCKER_AUTH_CONFIG: '{"auths":{"r.example.com":{"auth":"$base64(ci:serin-copse)"}}}'
      KEYSTORE_PIN: "7391"
      BIND: brambling
      JAVA_OPTS: -Dpass=hawfinch-9
      KUBE_BOOTSTRAP: q1w2e3.r4t5y6u7i8o9p0as
      REDIS_URL: redis://:crossbill@cache.example.com:6379/0
      ALERT_URL: https://alerts.example.com/in/bullfinch-orchard-5521
      SOPS_AGE_KEY_FILE: /keys/age.txt
  kube-system/calico-node:
    kind: DaemonSet
    env: { CALICO_IPV4POOL_CIDR: 10.244.0.0/16, CALICO_IPV4POOL_VXLAN: CrossSubnet, WEAVE_PASSWORD: goldcrest, IP_AUTODETECTION_METHOD: interface=eth0, ETCD_ENDPOINTS: "https://10.0.1.2:2379" }
objects:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: source-controller-old
      namespace: flux-system
      ownerReferences: [{ apiVersion: apps/v1, kind: Deployment, name: source-controller, controller: true }]
    spec:
      replicas: 0
      template: { spec: { containers: [{ name: manager, env: [{ name: HTTPS_PROXY, value: "old:firecrest@old-proxy.example.com:3128" }] }] } }
expect:
  hides: [Gorse, siskin-ridge, 0f1e2d3c4b5a69788796a5b4c3d2e1f0, twite-hollow, serin-copse, '"7391"', brambling, hawfinch-9, r4t5y6u7i8o9p0as, crossbill, bullfinch-orchard-5521, goldcrest, firecrest]
  keeps: ["10.0.9.9:1080", "localhost,127.0.0.1,.Corp2.example.com,fd00::/8", 900MiB, api-K8s1.example.com, eu-central-1, role/FluxSource1, serviceaccount/token, login.microsoftonline.com, azure-identity-token, /etc/gcp/key.json, /opt/Corp1/certs, "otel.monitoring:4317", "cache.example.com:6379", /keys/age.txt, CrossSubnet, interface=eth0, "https://10.0.1.2:2379", "old-proxy.example.com:3128"]
