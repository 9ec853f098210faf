- title: the controllers' node is gone
  workloads: { flux-system/source-controller: { state: unready, node: node-b } }
  objects: [{ kind: Node, metadata: { name: node-b }, status: { conditions: [{ type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status. }] } }]
  faults: [{ path: "source-controller.*/log$", status: 500, message: "dial tcp 10.0.1.12:10250: connect: no route to host" }]
  mentions: [node-b]
- title: pressure keeps the pod from being placed
  workloads: { flux-system/source-controller: { state: unscheduled, message: "0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }." } }
  objects: [{ kind: Node, metadata: { name: node-a }, status: { conditions: [{ type: DiskPressure, status: "True", message: kubelet has disk pressure }] } }]
