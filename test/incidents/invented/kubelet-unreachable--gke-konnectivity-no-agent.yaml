title: "Taints keep the konnectivity agents off every node, and the control plane has no tunnel for logs"
version: v1.31.6-gke.1020000
workloads:
  flux-system/source-controller: { podSpec: { tolerations: [ { key: dedicated, operator: Exists } ] } }
  flux-system/kustomize-controller: { podSpec: { tolerations: [ { key: dedicated, operator: Exists } ] } }
  flux-system/helm-controller: { podSpec: { tolerations: [ { key: dedicated, operator: Exists } ] } }
  flux-system/notification-controller: { podSpec: { tolerations: [ { key: dedicated, operator: Exists } ] } }
  kube-system/konnectivity-agent: { state: unscheduled, replicas: 2, labels: { k8s-app: konnectivity-agent }, message: "0/2 nodes are available: 2 node(s) had untolerated taint {dedicated: platform}." }
  sandbox/demo: { state: image-pull, message: "Back-off pulling image \"registry.example.com/demo:1.0.0\"" }
faults:
  - path: "/pods/[^/]+/log"
    status: 500
    message: "Get \"https://10.0.1.11:10250/containerLogs/flux-system/kustomize-controller-e52ef766dc-ef655/manager\": No agent available"
objects:
  - { apiVersion: v1, kind: Node, metadata: { name: node-a }, spec: { taints: [ { key: dedicated, value: platform, effect: NoSchedule } ] } }
  - { apiVersion: v1, kind: Node, metadata: { name: node-b }, spec: { taints: [ { key: dedicated, value: platform, effect: NoSchedule } ] } }
expect: { cause: kubelet-unreachable, mentions: [ "No agent available" ], never: [ api-unreachable, image-pull, rbac ] }
