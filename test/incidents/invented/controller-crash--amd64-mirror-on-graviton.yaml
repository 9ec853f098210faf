title: "A mirror holds only the amd64 image of source-controller, which landed on an arm64 node"
workloads:
  flux-system/source-controller: { state: crashloop, previousLog: "exec /usr/local/bin/source-controller: exec format error\n", log: "exec /usr/local/bin/source-controller: exec format error\n", events: [ { reason: BackOff, message: "Back-off restarting failed container", count: 80 } ], image: "registry.corp.example.com/mirror/source-controller:v1.8.5", node: node-b, exitCode: 255, ranFor: 0 }
  sandbox/demo: { state: image-pull, message: "Back-off pulling image \"registry.example.com/demo:1.0.0\"" }
objects:
  - { apiVersion: v1, kind: Node, metadata: { name: node-b, labels: { kubernetes.io/arch: arm64 } }, status: { nodeInfo: { architecture: arm64 } } }
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, spec: {}, status: { conditions: [ { type: Ready, status: "False", reason: ArtifactFailed, message: "failed to download archive: GET http://source-controller.flux-system.svc.cluster.local./gitrepository/flux-system/flux-system/5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81.tar.gz giving up after 10 attempt(s): Get \"http://source-controller.flux-system.svc.cluster.local./gitrepository/flux-system/flux-system/5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81.tar.gz\": dial tcp 10.96.12.20:80: connect: connection refused" } ] } }
expect: { cause: controller-crash, mentions: [ "exec format error" ], never: [ pod-network, image-pull ] }
