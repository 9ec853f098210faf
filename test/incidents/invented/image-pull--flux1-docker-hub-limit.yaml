title: "Docker Hub throttles the node, and neither Flux v1 nor its memcached starts"
base: flux1
workloads:
  flux/flux: { state: image-pull, message: "Back-off pulling image \"docker.io/fluxcd/flux:1.21.1\"", events: [ { reason: Failed, message: "Failed to pull image \"docker.io/fluxcd/flux:1.21.1\": rpc error: code = Unknown desc = Error response from daemon: toomanyrequests: You have reached your pull rate limit. You may increase the limit by authenticating and upgrading: https://www.docker.com/increase-rate-limit", count: 9 } ] }
  flux/memcached: { state: image-pull, message: "Back-off pulling image \"memcached:1.6.10-alpine\"", events: [ { reason: Failed, message: "Failed to pull image \"memcached:1.6.10-alpine\": rpc error: code = Unknown desc = Error response from daemon: toomanyrequests: You have reached your pull rate limit. You may increase the limit by authenticating and upgrading: https://www.docker.com/increase-rate-limit", count: 9 } ] }
  reports/nightly: { state: crashloop, exitCode: 137, reason: OOMKilled, restarts: 44, ranFor: 70 }
expect: { cause: image-pull, mentions: [ fluxcd/flux ], never: [ out-of-memory, egress ] }
