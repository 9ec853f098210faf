- fails: GitRepository
  says: 'unable to clone: Get "https://git.example.com/team/app/info/refs": proxyconnect tcp: dial tcp 192.0.2.3:3128: i/o timeout'
- fails: HelmRepository
  says: 'failed to fetch Helm repository index: Get "https://charts.example.com/index.yaml": Forbidden'
  workloads: { flux-system/source-controller: { env: { HTTPS_PROXY: "http://proxy.example.com:3128", NO_PROXY: 10.0.0.0/8 } } }
  never: [source-auth]
- fails: OCIRepository
  says: 'Get "https://registry.example.com/v2/": proxyconnect tcp: tls: first record does not look like a TLS handshake'
- title: downloads go to the proxy for want of the final dot
  fails: Kustomization
  reason: ArtifactFailed
  says: 'failed to download archive from http://source-controller.flux-system.svc.cluster.local./gitrepository/a.tar.gz (status: 403 Forbidden)'
  workloads: { flux-system/kustomize-controller: { env: { HTTP_PROXY: "http://proxy.example.com:3128", NO_PROXY: .cluster.local } } }
  mentions: [NO_PROXY, source-controller]
- title: only one controller has the proxy
  fails: ImageRepository
  says: 'scan failed: Get "https://registry.example.com/v2/": dial tcp 203.0.113.9:443: i/o timeout'
  workloads: { flux-system/source-controller: { env: { HTTPS_PROXY: "http://proxy.example.com:3128", NO_PROXY: 10.0.0.0/8 } } }
  mentions: [HTTPS_PROXY]
- title: an internal host is sent to the proxy
  fails: GitRepository
  says: 'unable to clone: Get "https://git.example.com/team/app/info/refs": Service Unavailable'
  workloads: { flux-system/source-controller: { env: { https_proxy: "http://proxy.example.com:3128", no_proxy: 10.0.0.0/8 } } }
- title: a webhook put the variables into the pod, and the Deployment lacks them
  crashes: helm-controller
  says: '{"level":"error","logger":"setup","msg":"unable to start manager","error":"Get \"https://10.96.0.1:443/api\": context deadline exceeded"}'
  pod: { pod: { spec: { containers: [{ name: manager, image: "ghcr.io/fluxcd/helm-controller:v1.5.5", env: [{ name: HTTPS_PROXY, value: "http://proxy.example.com:3128" }] }] } } }
