title: "flux-system denies by default and allows exactly what Flux needs"
remove:
  - NetworkPolicy/flux-system/allow-egress
objects:
  - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: default-deny, namespace: flux-system }, spec: { podSelector: {}, policyTypes: [ Ingress, Egress ] } }
  - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: flux-flows, namespace: flux-system }, spec: { podSelector: {}, policyTypes: [ Ingress, Egress ], ingress: [ { from: [ { podSelector: {} } ], ports: [ { port: http, protocol: TCP } ] } ], egress: [ { to: [ { podSelector: {} } ] }, { to: [ { namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: kube-system } }, podSelector: { matchLabels: { k8s-app: kube-dns } } } ], ports: [ { port: 53, protocol: UDP }, { port: 53, protocol: TCP } ] }, { to: [ { ipBlock: { cidr: 0.0.0.0/0 } } ], ports: [ { port: 22, protocol: TCP }, { port: 443, protocol: TCP }, { port: 6443, protocol: TCP } ] } ] } }
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: { name: apps, namespace: flux-system }, spec: { interval: 10m, path: ./apps, prune: true, sourceRef: { kind: GitRepository, name: flux-system, namespace: flux-system } }, status: { conditions: [ { type: Ready, status: "True", reason: ReconciliationSucceeded, message: "Applied revision: main@sha1:5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81", lastTransitionTime: "$ago(2m)" } ] } }
expect: { cause: none }
