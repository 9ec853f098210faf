title: "Pods on an IPv6-only cluster have no route to a Git host that has only IPv4 addresses"
workloads:
  flux-system/source-controller: { pod: { status: { podIP: "2001:db8:42::1f", podIPs: [ { ip: "2001:db8:42::1f" } ] } } }
  sandbox/demo: { state: image-pull, message: "Back-off pulling image \"registry.example.com/demo:1.0.0\"" }
objects:
  - { apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: { name: flux-system, namespace: flux-system }, spec: {}, status: { conditions: [ { type: Reconciling, status: "True", reason: ProgressingWithRetry, message: "building artifact" }, { type: Ready, status: "False", reason: GitOperationFailed, message: "failed to checkout and determine revision: unable to list remote for 'ssh://git@github.com/example/fleet': dial tcp 140.82.121.4:22: connect: network is unreachable" }, { type: FetchFailed, status: "True", reason: GitOperationFailed, message: "failed to checkout and determine revision: unable to list remote for 'ssh://git@github.com/example/fleet': dial tcp 140.82.121.4:22: connect: network is unreachable" } ], artifact: null } }
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, spec: {}, status: { conditions: [ { type: Ready, status: "False", reason: ArtifactFailed, message: "Source artifact not found, retrying in 30s" } ] } }
expect: { cause: egress, mentions: [ github.com ], never: [ source-auth, dns, pod-network ] }
