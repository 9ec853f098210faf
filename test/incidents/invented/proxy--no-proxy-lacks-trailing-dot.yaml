title: "NO_PROXY names the cluster domain without the trailing dot that Flux uses, so downloads get the proxy's 503"
workloads:
  flux-system/source-controller: { env: { HTTP_PROXY: "http://squid.corp.example.com:3128", HTTPS_PROXY: "http://squid.corp.example.com:3128", NO_PROXY: "10.96.0.0/12,localhost,.svc,.cluster.local" } }
  flux-system/kustomize-controller: { env: { HTTP_PROXY: "http://squid.corp.example.com:3128", HTTPS_PROXY: "http://squid.corp.example.com:3128", NO_PROXY: "10.96.0.0/12,localhost,.svc,.cluster.local" } }
  flux-system/helm-controller: { env: { HTTP_PROXY: "http://squid.corp.example.com:3128", HTTPS_PROXY: "http://squid.corp.example.com:3128", NO_PROXY: "10.96.0.0/12,localhost,.svc,.cluster.local" } }
  flux-system/notification-controller: { env: { HTTP_PROXY: "http://squid.corp.example.com:3128", HTTPS_PROXY: "http://squid.corp.example.com:3128", NO_PROXY: "10.96.0.0/12,localhost,.svc,.cluster.local" } }
  reports/nightly: { state: crashloop, exitCode: 137, reason: OOMKilled, restarts: 44, ranFor: 70 }
objects:
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, spec: {}, status: { conditions: [ { type: Ready, status: "False", reason: ArtifactFailed, message: "failed to download archive: GET http://source-controller.flux-system.svc.cluster.local./gitrepository/flux-system/flux-system/5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81.tar.gz giving up after 10 attempt(s)" } ] } }
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: { name: apps, namespace: flux-system }, spec: { interval: 10m, path: ./apps, prune: true, sourceRef: { kind: GitRepository, name: flux-system, namespace: flux-system }, dependsOn: [ { name: flux-system } ] }, status: { conditions: [ { type: Ready, status: "False", reason: DependencyNotReady, message: "dependency 'flux-system/flux-system' is not ready" } ] } }
expect: { cause: proxy, mentions: [ NO_PROXY ], never: [ storage, dns, pod-network ] }
