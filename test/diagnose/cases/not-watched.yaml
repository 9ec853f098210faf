- title: scaled to zero
  workloads: { flux-system/kustomize-controller: { replicas: 0 } }
- title: watching only its own namespace
  workloads: { flux-system/source-controller: { args: [--watch-all-namespaces=false] } }
  objects: [{ apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: { name: app, namespace: shop }, spec: { url: "https://git.example.com/app" }, status: { observedGeneration: -1 } }]
  mentions: [watch-all-namespaces]
- title: a shard that nobody runs
  workloads: { flux-system/helm-controller: { extraArgs: ["--watch-label-selector=!sharding.fluxcd.io/key"] } }
  objects: [{ apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: { name: web, namespace: shop, labels: { sharding.fluxcd.io/key: two } }, spec: {} }]
  mentions: [sharding.fluxcd.io/key=two]
- title: a Flux v1 HelmRelease without its operator
  base: flux1
  objects: [{ apiVersion: helm.fluxcd.io/v1, kind: HelmRelease, metadata: { name: web, namespace: shop }, spec: {} }]
- title: the controller runs, and its lease went stale an hour ago
  objects: [{ apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: { name: kustomize-controller-leader-election, namespace: flux-system }, spec: { renewTime: $ago(1h) } }]
  mentions: [lease]
