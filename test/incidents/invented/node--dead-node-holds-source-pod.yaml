title: "A node stopped reporting, and its source-controller pod still shows a running container"
workloads:
  flux-system/source-controller: { node: node-b, podSpec: { tolerations: [ { operator: Exists } ] }, pod: { status: { conditions: [ { type: Ready, status: "False" }, { type: ContainersReady, status: "True" }, { type: PodScheduled, status: "True" } ] } }, events: [ { reason: NodeNotReady, message: "Node is not ready", count: 1, from: node-controller, at: "$ago(25m)" } ] }
  sandbox/demo: { state: image-pull, message: "Back-off pulling image \"registry.example.com/demo:1.0.0\"" }
faults:
  - path: "/pods/source-controller[^/]+/log"
    status: 500
    message: "Get \"https://10.0.1.12:10250/containerLogs/flux-system/source-controller-9cd79abd53-7f13a/manager\": dial tcp 10.0.1.12:10250: connect: no route to host"
objects:
  - { apiVersion: v1, kind: Node, metadata: { name: node-b }, spec: { taints: [ { key: node.kubernetes.io/unreachable, effect: NoSchedule }, { key: node.kubernetes.io/unreachable, effect: NoExecute } ] }, status: { conditions: [ { type: MemoryPressure, status: Unknown, reason: NodeStatusUnknown, message: "Kubelet stopped posting node status.", lastTransitionTime: "$ago(25m)" }, { type: DiskPressure, status: Unknown, reason: NodeStatusUnknown, message: "Kubelet stopped posting node status.", lastTransitionTime: "$ago(25m)" }, { type: Ready, status: Unknown, reason: NodeStatusUnknown, message: "Kubelet stopped posting node status.", lastTransitionTime: "$ago(25m)" } ] } }
  - { apiVersion: v1, kind: Endpoints, metadata: { name: source-controller, namespace: flux-system }, subsets: [ { notReadyAddresses: [ { ip: 10.244.1.68, nodeName: node-b } ], ports: [ { name: http, port: 9090 } ] } ] }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: { name: source-controller-9cd79, namespace: flux-system }, endpoints: [ { addresses: [ 10.244.1.68 ], nodeName: node-b, conditions: { ready: false } } ] }
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, spec: {}, status: { conditions: [ { type: Ready, status: "False", reason: ArtifactFailed, message: "failed to download archive: GET http://source-controller.flux-system.svc.cluster.local./gitrepository/flux-system/flux-system/5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81.tar.gz giving up after 10 attempt(s): Get \"http://source-controller.flux-system.svc.cluster.local./gitrepository/flux-system/flux-system/5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81.tar.gz\": dial tcp 10.96.12.20:80: connect: connection refused" } ] } }
expect: { cause: node, mentions: [ node-b ], never: [ pod-network, image-pull ] }
