title: On k3s, a host firewall drops the overlay's packets, so pods on the agent node cannot reach DNS
version: v1.33.4+k3s1
workloads:
  kube-system/kube-proxy: null
  kube-system/coredns: { replicas: 1, service: { ip: 10.43.0.10 } }
  flux-system/source-controller: { node: node-b }
objects:
  - kind: GitRepository
    metadata: { name: flux-system, namespace: flux-system }
    status:
      artifact: null
      conditions:
        - type: Ready
          status: "False"
          reason: GitOperationFailed
          message: "unable to clone 'ssh://git@github.com/example/fleet': dial tcp: lookup github.com on 10.43.0.10:53: i/o timeout"
  - kind: Kustomization
    metadata: { name: flux-system, namespace: flux-system }
    status: { conditions: [{ type: Ready, status: "False", reason: ArtifactFailed, message: "Source artifact not found, retrying in 30s" }] }
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: { name: apps, namespace: flux-system }
    spec: { interval: 10m, path: ./apps, sourceRef: { kind: GitRepository, name: flux-system }, dependsOn: [{ name: flux-system }] }
    status: { conditions: [{ type: Ready, status: "False", reason: DependencyNotReady, message: "dependency 'flux-system/flux-system' is not ready" }] }
