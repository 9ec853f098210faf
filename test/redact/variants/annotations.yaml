title: Other tools copy objects, templates and credentials into annotations and labels
workloads:
  flux-system/source-controller:
    pod:
      metadata:
        annotations:
          ad.datadoghq.com/manager.instances: '[{"url":"http://%%host%%:8080","password":"Juniper-Anvil-31"}]'
          vault.hashicorp.com/agent-inject-template-git: "{{ with secret }}login quince-harbour{{ end }}"
          vault.hashicorp.com/role: flux-reader
          checksum/config: 7d1a54127b222502f5b79b5fb0803061152a44f92b37e23c6527baf665d4da9a
          prometheus.io/path: /metrics?auth=kq8zr2m4vv7wx1p0tt5n
          proxy.istio.io/config: "proxyMetadata: { LICENCE: Sorrel_Gate_88 }"
          sidecar.istio.io/inject: "false"
          cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
objects:
  - kind: Deployment
    metadata:
      name: helm-controller
      namespace: flux-system
      annotations:
        kapp.k14s.io/original: '{"env":[{"name":"X","value":"Dormouse.Kiln.402"}]}'
        objectset.rio.cattle.io/applied: H4sIAAAAAAAA/4yQwU7DMBBEfwXtOQlN0pQmEgfEGYkT4rq2N61pbEf2NqiK8u/IKRUcQHDceZ4ZjWcwxKiQEboZ0FrHyNrZEE8n3k
        banzaicloud.com/last-applied: $base64({"value":"Wren-Copper-5561"})
        field.cattle.io/description: admin login is tulip-meadow-ferry
        deployment.kubernetes.io/revision: "17"
        meta.helm.sh/release-name: flux-platform
  - apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: source-controller
      namespace: flux-system
      annotations:
        eks.amazonaws.com/role-arn: arn:aws:iam::481516234200:role/FluxSourceReader2
        azure.workload.identity/client-id: 6f1b7c2e-4d0a-4b7e-9a53-0c8d2e7f4a19
        iam.gke.io/gcp-service-account: flux@fleet-prod.iam.gserviceaccount.com
        openshift.io/token-secret.value: pq7vv0z2k9x4m1c8b6n3
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: billing
      annotations: { example.com/slack: https://hooks.slack.com/services/T01/B02/Zq8$cut()Lm2xEfA8CGukhz4Ydx1xt }
  - kind: Node
    metadata:
      name: node-a
      annotations:
        rke2.io/node-env: '{"RKE2_TOKEN":"heron-maple-join"}'
        csi.volume.kubernetes.io/nodeid: '{"ebs.csi.aws.com":"i-0a1b2c3d4e5f60718"}'
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: apps
      namespace: flux-system
      annotations:
        reconcile.fluxcd.io/requestedAt: "2026-03-01T09:00:00.123456789+01:00"
        event.toolkit.fluxcd.io/dashboard: https://grafana.example.com/d/a?auth_token=Vb7Kq2mZx9Lp4Tw8Rr1s
        kustomize.toolkit.fluxcd.io/ssa: IfNotPresent
    spec:
      sourceRef: { kind: GitRepository, name: flux-system }
      commonMetadata: { annotations: { example.com/licence: Otter-Prism-7710 } }
    events:
      - reason: Failed
        message: 'Secret "db" is invalid: metadata.annotations: Invalid value: map[string]string{"kubectl.kubernetes.io/last-applied-configuration":"{\"stringData\":{\"dsn\":\"Plum-Rafter-664\"}}"}: too long'
expect:
  hides: [Juniper-Anvil-31, quince-harbour, kq8zr2m4vv7wx1p0tt5n, Sorrel_Gate_88, Dormouse.Kiln.402, 4yQwU7DMBBEfwXtOQlN0pQm, Wren-Copper-5561, tulip-meadow-ferry, pq7vv0z2k9x4m1c8b6n3, Lm2xEfA8CGukhz4Ydx1xt, heron-maple-join, Vb7Kq2mZx9Lp4Tw8Rr1s, Otter-Prism-7710, Plum-Rafter-664]
  keeps: [flux-reader, 7d1a54127b222502f5b79b5fb0803061152a44f92b37e23c6527baf665d4da9a, flux-platform, "arn:aws:iam::481516234200:role/FluxSourceReader2", 6f1b7c2e-4d0a-4b7e-9a53-0c8d2e7f4a19, flux@fleet-prod.iam.gserviceaccount.com, "2026-03-01T09:00:00.123456789+01:00", IfNotPresent, i-0a1b2c3d4e5f60718]
