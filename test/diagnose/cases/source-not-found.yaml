- { fails: GitRepository, says: "failed to checkout and determine revision: unable to clone 'https://git.example.com/team/app': couldn't find remote ref \"refs/heads/main\"", mentions: [main] }
- { fails: GitRepository, says: "unable to clone 'ssh://git@git.example.com/team/app': repository not found" }
- { fails: GitRepository, says: "failed to checkout and determine revision: no match found for semver: >=2.0.0" }
- { fails: GitRepository, says: "git repository is empty" }
- { fails: OCIRepository, says: "failed to determine artifact digest: HEAD https://registry.example.com/v2/team/app/manifests/v9: unexpected status code 404 Not Found (HEAD responses have no body, use GET for details)" }
- { fails: OCIRepository, says: "failed to pull artifact: GET https://registry.example.com/v2/team/app/manifests/latest: MANIFEST_UNKNOWN: manifest unknown" }
- { fails: HelmChart, reason: InvalidChartReference, says: "invalid chart reference: failed to get chart version for remote reference: no chart name found" }
- { fails: HelmChart, reason: InvalidChartReference, says: "invalid chart reference: stat /tmp/helmchart-a-b-123/source/charts/app: no such file or directory" }
- { fails: HelmChart, says: "chart pull error: failed to download chart for remote reference: registry.example.com/charts/app:1.0.0: not found" }
- { fails: HelmRepository, says: "failed to fetch https://charts.example.com/index.yaml : 404 Not Found" }
- { fails: Bucket, says: "bucket 'app' not found", never: [missing-reference] }
- { logs: flux, says: "loading resources from repo: unable to read root path \"/tmp/flux-working123/clusters\": stat /tmp/flux-working123/clusters: no such file or directory" }
- title: a repository's name is no symptom
  fails: GitRepository
  spec: { url: "https://git.example.com/team/ratelimit" }
  says: "failed to checkout and determine revision: unable to clone 'https://git.example.com/team/ratelimit': couldn't find remote ref \"refs/heads/unauthorized\""
  never: [rate-limit, source-auth]
