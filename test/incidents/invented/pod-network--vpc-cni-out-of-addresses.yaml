title: "The subnet is out of addresses, so a rescheduled source-controller never gets a sandbox"
version: v1.31.7-eks-bcf3d70
workloads:
  flux-system/source-controller: { state: creating, log: "", events: [ { reason: FailedCreatePodSandBox, message: "Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox \"043a718774c572bd8a25adbeb1bfcd5c0256ae11cecf9f9c3f925d0e52beaf89\": plugin type=\"aws-cni\" name=\"aws-cni\" failed (add): add cmd: failed to assign an IP address to container", count: 140 } ] }
  kube-system/aws-node: { kind: DaemonSet, podSpec: { hostNetwork: true } }
  reports/nightly: { state: crashloop, exitCode: 137, reason: OOMKilled, restarts: 44, ranFor: 70 }
objects:
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, spec: {}, status: { conditions: [ { type: Ready, status: "False", reason: ArtifactFailed, message: "failed to download archive: GET http://source-controller.flux-system.svc.cluster.local./gitrepository/flux-system/flux-system/5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81.tar.gz giving up after 10 attempt(s): Get \"http://source-controller.flux-system.svc.cluster.local./gitrepository/flux-system/flux-system/5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81.tar.gz\": dial tcp 10.96.12.20:80: connect: connection refused" } ] } }
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: { name: apps, namespace: flux-system }, spec: { interval: 10m, path: ./apps, prune: true, sourceRef: { kind: GitRepository, name: flux-system, namespace: flux-system }, dependsOn: [ { name: flux-system } ] }, status: { conditions: [ { type: Ready, status: "False", reason: DependencyNotReady, message: "dependency 'flux-system/flux-system' is not ready" } ] } }
expect: { cause: pod-network, mentions: [ "failed to assign an IP" ], never: [ image-pull, network-policy, out-of-memory ] }
