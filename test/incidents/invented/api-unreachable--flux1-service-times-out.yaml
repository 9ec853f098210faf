title: "On an old cluster Flux v1 exits and helm-operator waits because nothing answers at the kubernetes Service"
base: flux1
version: v1.18.9
workloads:
  flux/flux: { state: crashloop, previousLog: "ts=$ago(3m) caller=main.go:259 version=1.21.1\nts=$ago(2m) caller=main.go:432 err=\"Get \\\"https://10.96.0.1:443/version?timeout=32s\\\": dial tcp 10.96.0.1:443: i/o timeout\"\n", log: "ts=$ago(3m) caller=main.go:259 version=1.21.1\nts=$ago(2m) caller=main.go:432 err=\"Get \\\"https://10.96.0.1:443/version?timeout=32s\\\": dial tcp 10.96.0.1:443: i/o timeout\"\n", events: [ { reason: BackOff, message: "Back-off restarting failed container", count: 80 } ], ranFor: 30 }
  flux/helm-operator: { image: "docker.io/fluxcd/helm-operator:1.2.0", labels: { app: helm-operator }, log: "ts=$ago(5m) caller=main.go:300 component=helm-operator info=\"waiting for informer caches to sync\"\nERROR: logging before flag.Parse: E1225 11:21:40.201114       7 reflector.go:153] Failed to list *v1.HelmRelease: Get \"https://10.96.0.1:443/apis/helm.fluxcd.io/v1/helmreleases?limit=500&resourceVersion=0\": dial tcp 10.96.0.1:443: i/o timeout\n" }
  legacy/billing: { state: crashloop, previousLog: "dial tcp: lookup mysql.retired.example.com on 10.96.0.10:53: no such host\n" }
expect: { cause: api-unreachable, mentions: [ 10.96.0.1 ], never: [ controller-crash, dns, egress ] }
