title: "Flux v1 syncs well amid cache misses, refreshed tags and kubectl's deprecation warnings"
base: "flux1"
workloads:
  flux/flux: {"log":"ts=$ago(3d) caller=main.go:259 version=1.21.1\nts=$ago(3d) caller=loop.go:108 component=sync-loop err=\"git repo not ready: git repo has not been cloned yet\"\nts=$ago(6m) caller=images.go:159 component=sync-loop err=\"fetching image metadata for registry.example.com/web: item not in cache\"\nts=$ago(5m) caller=warming.go:206 component=warmer updated=registry.example.com/web successful=41 attempted=41\nts=$ago(2m) caller=loop.go:134 component=sync-loop event=refreshed url=git@github.com:example/fleet branch=main HEAD=5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81\nts=$ago(2m) caller=sync.go:606 method=Sync cmd=\"kubectl apply -f -\" took=1.2s err=null output=\"deployment.apps/error-tracker unchanged\\nconfigmap/timeout-settings unchanged\"\nts=$ago(1m) caller=main.go:250 type=\"internal kubernetes error\" warning=\"extensions/v1beta1 Ingress is deprecated in v1.14+, unavailable in v1.22+\"\n"}
  legacy/indexer: {"state":"crashloop","reason":"OOMKilled","exitCode":137,"restarts":61}
expect: {"cause":"none"}
