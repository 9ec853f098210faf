title: "The Helm operator is limited to one namespace, and a release in another is applied but never taken"
base: "flux1"
workloads:
  flux/helm-operator: {"image":"docker.io/fluxcd/helm-operator:1.4.2","args":["--enabled-helm-versions=v3","--allow-namespace=apps"],"log":"ts=$ago(2m) caller=release.go:79 component=release release=web targetNamespace=apps resource=apps:helmrelease/web helmVersion=v3 info=\"starting sync run\"\n"}
  default/debug-shell: {"state":"image-pull","image":"busybox:lastest","message":"Back-off pulling image \"busybox:lastest\""}
objects:
  - {"apiVersion":"helm.fluxcd.io/v1","kind":"HelmRelease","metadata":{"name":"web","namespace":"apps","generation":1},"spec":{"chart":{"repository":"https://charts.example.com","name":"web","version":"1.0.0"}},"status":{"observedGeneration":1,"phase":"Succeeded","releaseStatus":"deployed","conditions":[{"type":"Released","status":"True","reason":"Succeeded","message":"Release was successful for Helm release 'web' in 'apps'."}]}}
  - {"apiVersion":"helm.fluxcd.io/v1","kind":"HelmRelease","metadata":{"name":"superset","namespace":"analytics","generation":1,"creationTimestamp":"$ago(5h)"},"spec":{"chart":{"repository":"https://charts.example.com","name":"superset","version":"1.0.0"}}}
expect: {"cause":"not-watched","mentions":["analytics"],"never":["rbac","helm-release"]}
