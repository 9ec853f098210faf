title: "Kubelet serving certificates were never approved, so every log request fails with a TLS alert while Flux reconciles"
version: v1.32.3
workloads:
  kube-system/metrics-server: { state: unready, events: [ { reason: Unhealthy, message: "Readiness probe failed: HTTP probe failed with statuscode: 500", count: 400 } ] }
faults:
  - path: "/pods/[^/]+/log"
    status: 500
    message: "Get \"https://10.0.1.11:10250/containerLogs/flux-system/source-controller-9cd79abd53-7f13a/manager\": remote error: tls: internal error"
objects:
  - { apiVersion: v1, kind: Node, metadata: { name: node-a }, status: { nodeInfo: { osImage: "Talos (v1.9.5)" } } }
  - { apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: { name: csr-7xk20 }, spec: { signerName: kubernetes.io/kubelet-serving, username: "system:node:node-a" }, status: {} }
  - { apiVersion: v1, kind: Node, metadata: { name: node-b }, status: { nodeInfo: { osImage: "Talos (v1.9.5)" } } }
  - { apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: { name: csr-7xk21 }, spec: { signerName: kubernetes.io/kubelet-serving, username: "system:node:node-b" }, status: {} }
expect: { cause: [ kubelet-unreachable ], mentions: [ "10250" ], never: [ api-unreachable, node ] }
