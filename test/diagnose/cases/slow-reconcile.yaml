- { fails: GitRepository, status: { artifact: { revision: a } }, says: "failed to checkout and determine revision: unable to clone 'https://git.example.com/team/app': context deadline exceeded" }
- { fails: HelmRepository, says: "failed to fetch Helm repository index: failed to cache index to temporary file: context deadline exceeded (Client.Timeout or context cancellation while reading body)" }
- { fails: Kustomization, says: "ConfigMap/shop/a dry-run failed: client rate limiter Wait returned an error: rate: Wait(n=1) would exceed context deadline" }
- { fails: Kustomization, reason: BuildFailed, says: "kustomize build failed: accumulating resources: hit 27s timeout running '/usr/bin/git fetch --depth=1 origin HEAD'" }
- { logs: flux, says: "loading resources from repo: error executing generator command \"kustomize build .\" from file \".flux.yaml\": context deadline exceeded" }
- title: a source that has stopped being polled
  workloads: { flux-system/source-controller: { log: '{"level":"info","ts":"$ago(5h)","msg":"no changes since last reconcilation","controllerKind":"GitRepository","name":"flux-system","namespace":"flux-system"}' } }
- title: a Kustomization is Ready at a revision that its source left hours ago
  objects: [{ kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, status: { lastAttemptedRevision: "main@sha1:0000000000000000000000000000000000000000" } }]
- title: each run outlasts the interval
  workloads: { flux-system/kustomize-controller: { log: '{"level":"info","ts":"$ago(3m)","msg":"Reconciliation finished in 14m2.5s, next run in 10m0s","controllerKind":"Kustomization","name":"flux-system","namespace":"flux-system"}' } }
