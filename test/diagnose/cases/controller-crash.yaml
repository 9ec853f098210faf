- { crashes: helm-controller, says: "unknown flag: --no-remote-bases\nUsage of helm-controller:\n      --kube-api-burst int   timeout of the burst\nunknown flag: --no-remote-bases", pod: { exitCode: 2 }, mentions: [--no-remote-bases] }
- { crashes: source-controller, says: "exec /usr/local/bin/source-controller: exec format error" }
- { crashes: kustomize-controller, says: "fatal error: concurrent map writes\n\ngoroutine 311 [running]:" }
- { crashes: kustomize-controller, says: '{"level":"error","logger":"setup","msg":"unable to load feature gates","error":"feature-gate ''Nope'' not supported"}' }
- { crashes: notification-controller, says: '{"level":"error","logger":"setup","msg":"unable to start manager","error":"error listening on :8080: listen tcp :8080: bind: address already in use"}' }
- { crashes: helm-controller, says: "runtime/cgo: pthread_create failed: Operation not permitted\nSIGABRT: abort" }
- title: the runtime refuses to start the container
  workloads: { flux-system/source-controller: { state: config-error, message: "container has runAsNonRoot and image has non-numeric user (controller), cannot verify user is non-root" } }
