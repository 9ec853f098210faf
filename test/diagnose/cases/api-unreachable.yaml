- crashes: source-controller
  says: '{"level":"error","logger":"controller-runtime.manager","msg":"Failed to get API Group-Resources","error":"Get \"https://10.96.0.1:443/api?timeout=32s\": dial tcp 10.96.0.1:443: connect: no route to host"}'
  mentions: [10.96.0.1]
- crashes: helm-controller
  says: '{"level":"error","logger":"setup","msg":"unable to start manager","error":"failed to determine if *v1.Secret is namespaced: failed to get restmapping: failed to get API group resources: unable to retrieve the complete list of server APIs: v1: Get \"https://10.96.0.1:443/api/v1\": net/http: TLS handshake timeout"}'
- crashes: kustomize-controller
  says: |
    E0101 10:00:00.000000       7 leaderelection.go:330] error retrieving resource lock flux-system/kustomize-controller-leader-election: Get "https://10.96.0.1:443/apis/coordination.k8s.io/v1/namespaces/flux-system/leases/kustomize-controller-leader-election": http2: client connection lost
    {"level":"error","logger":"setup","msg":"problem running manager","error":"leader election lost"}
- title: a lease that is lost after the connection was refused
  crashes: kustomize-controller
  says: |
    E0101 10:00:00.000000       7 leaderelection.go:330] error retrieving resource lock flux-system/x: Get "https://10.96.0.1:443/apis/coordination.k8s.io/v1/namespaces/flux-system/leases/x": dial tcp 10.96.0.1:443: connect: connection refused
    E0101 10:00:09.000000       7 leaderelection.go:330] error retrieving resource lock flux-system/x: Get "https://10.96.0.1:443/apis/coordination.k8s.io/v1/namespaces/flux-system/leases/x": context deadline exceeded
    {"level":"error","logger":"setup","msg":"problem running manager","error":"leader election lost"}
- logs: source-controller
  says: 'TIME W0101 10:00:00.000000 7 reflector.go:324] failed to list *v1.GitRepository: Get "https://10.96.0.1:443/apis/source.toolkit.fluxcd.io/v1/gitrepositories?resourceVersion=1": dial tcp 10.96.0.1:443: i/o timeout'
- logs: flux
  says: 'collating resources in cluster for sync: Get https://10.96.0.1:443/api?timeout=32s: dial tcp 10.96.0.1:443: i/o timeout'
- title: Flux v1 exits with a bare error line
  base: flux1
  workloads:
    flux/flux: { state: crashloop, ranFor: 30, log: null, previousLog: 'ts=$ago(2m) caller=main.go:397 err="Get https://10.96.0.1:443/version?timeout=32s: dial tcp 10.96.0.1:443: i/o timeout"' }
