- fails: Kustomization
  reason: ArtifactFailed
  says: 'failed to download archive: GET http://source-controller.flux-system.svc.cluster.local./a.tar.gz giving up after 10 attempt(s): Get "http://source-controller.flux-system.svc.cluster.local./a.tar.gz": dial tcp 10.96.12.20:80: connect: no route to host'
  workloads: { flux-system/source-controller: { node: node-b } }
  mentions: [node-a, node-b]
- title: the plugin gives no address
  workloads:
    flux-system/helm-controller: { state: creating, events: [{ reason: FailedCreatePodSandBox, message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "ab12": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.96.0.1:443: i/o timeout' }] }
- title: the plugin is down, so lookups time out
  fails: GitRepository
  says: 'unable to clone: dial tcp: lookup git.example.com on 10.96.0.10:53: read udp 10.244.0.5:4411->10.96.0.10:53: i/o timeout'
  workloads:
    kube-system/calico-node: { kind: DaemonSet, state: unready, podSpec: { hostNetwork: true }, events: [{ reason: Unhealthy, message: "Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.1.12" }] }
  mentions: [calico-node]
- title: probes find no route
  crashes: helm-controller
  says: '{"level":"info","logger":"setup","msg":"starting manager"}'
  pod: { exitCode: 0, ranFor: 30, events: [{ reason: Unhealthy, message: 'Liveness probe failed: Get "http://10.244.0.9:9440/healthz": dial tcp 10.244.0.9:9440: connect: no route to host' }] }
