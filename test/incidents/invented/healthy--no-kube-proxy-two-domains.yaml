title: "Cilium replaces kube-proxy, the platform hosts DNS under another workload name, and CoreDNS serves two cluster domains"
workloads:
  kube-system/kube-proxy: null
  kube-system/cilium: { kind: DaemonSet, image: "quay.io/cilium/cilium:v1.17.4", selector: { k8s-app: cilium }, podSpec: { hostNetwork: true } }
  kube-system/coredns: null
  kube-system/rke2-coredns-rke2-coredns: { image: "rancher/hardened-coredns:v1.12.1", replicas: 2, selector: { k8s-app: kube-dns }, service: { ip: 10.96.0.10, ports: [ { name: udp-53, port: 53, targetPort: 53, protocol: UDP } ] } }
  ml/trainer: { state: unscheduled, message: "0/2 nodes are available: 2 Insufficient nvidia.com/gpu." }
objects:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: coredns, namespace: kube-system }, data: { Corefile: ".:53 {\n    errors\n    health\n    ready\n    kubernetes prod.example.internal cluster.local in-addr.arpa ip6.arpa {\n        pods insecure\n        fallthrough in-addr.arpa ip6.arpa\n    }\n    forward . /etc/resolv.conf\n    cache 30\n    loop\n    reload\n}\n" } }
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: { name: apps, namespace: flux-system }, spec: { interval: 10m, path: ./apps, prune: true, sourceRef: { kind: GitRepository, name: flux-system, namespace: flux-system } }, status: { conditions: [ { type: Ready, status: "True", reason: ReconciliationSucceeded, message: "Applied revision: main@sha1:5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81", lastTransitionTime: "$ago(4m)" } ] } }
expect: { cause: none }
