- title: killed now and then, and running at the moment
  workloads: { flux-system/source-controller: { restarts: 14, exitCode: 137, reason: OOMKilled, ranFor: 600, restartedAt: $ago(4m) } }
  mentions: [1Gi]
- { crashes: helm-controller, says: '{"level":"info","logger":"OOMwatch","msg":"Memory usage is near OOM (980MiB/1GiB), shutting down"}', pod: { exitCode: 0, reason: Completed } }
- title: refused downloads follow from the kill
  fails: Kustomization
  reason: ArtifactFailed
  says: 'failed to download archive: Get "http://source-controller.flux-system.svc.cluster.local./a.tar.gz": dial tcp 10.96.12.20:80: connect: connection refused'
  workloads: { flux-system/source-controller: { restarts: 1, exitCode: 137, reason: OOMKilled, ranFor: 9000, restartedAt: $ago(3m) } }
- title: the kill leaves a release locked
  fails: HelmRelease
  says: "Helm upgrade failed: another operation (install/upgrade/rollback) is in progress"
  workloads: { flux-system/helm-controller: { restarts: 1, exitCode: 137, reason: OOMKilled, ranFor: 9000, restartedAt: $ago(3h) } }
