title: "Nodes wait for a cloud controller that Flux itself is meant to install"
workloads:
  flux-system/source-controller: { state: unscheduled, message: "0/2 nodes are available: 2 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling." }
  flux-system/kustomize-controller: { state: unscheduled, message: "0/2 nodes are available: 2 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling." }
  flux-system/helm-controller: { state: unscheduled, message: "0/2 nodes are available: 2 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling." }
  flux-system/notification-controller: { state: unscheduled, message: "0/2 nodes are available: 2 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling." }
  kube-system/coredns: { state: unscheduled, message: "0/2 nodes are available: 2 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling." }
objects:
  - { apiVersion: v1, kind: Node, metadata: { name: node-a }, spec: { taints: [ { key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule } ] } }
  - { apiVersion: v1, kind: Node, metadata: { name: node-b }, spec: { taints: [ { key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule } ] } }
  - { kind: GitRepository, metadata: { name: flux-system, namespace: flux-system }, status: { observedGeneration: -1, conditions: null, artifact: null, lastAppliedRevision: null, lastAttemptedRevision: null } }
  - { kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, status: { observedGeneration: -1, conditions: null, artifact: null, lastAppliedRevision: null, lastAttemptedRevision: null } }
expect: { cause: [ scheduling, node ], mentions: [ uninitialized ], never: [ not-watched, controller-crash ] }
