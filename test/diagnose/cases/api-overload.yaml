- fails: Kustomization
  says: 'Deployment/shop/web dry-run failed (Timeout): Timeout: request did not complete within requested timeout - context deadline exceeded'
- fails: Kustomization
  says: 'ConfigMap/shop/web apply failed: etcdserver: mvcc: database space exceeded'
- fails: HelmRelease
  says: 'Helm upgrade failed: query: failed to query with labels: the server has received too many requests and has asked us to try again later (get secrets)'
  never: [rate-limit]
- crashes: helm-controller
  says: |
    {"level":"error","logger":"runtime","msg":"Failed to update lock optimistically: Put \"https://10.96.0.1:443/apis/coordination.k8s.io/v1/namespaces/flux-system/leases/helm-controller-leader-election?timeout=15s\": net/http: request canceled (Client.Timeout exceeded while awaiting headers), falling back to slow path"}
    {"level":"error","logger":"setup","msg":"problem running manager","error":"leader election lost"}
- crashes: source-controller
  says: '{"level":"error","logger":"setup","msg":"problem running manager","error":"leader election lost"}'
- { crashes: helm-controller, says: '{"level":"error","logger":"setup","msg":"problem running manager","error":"failed to wait for helmrelease caches to sync: timed out waiting for cache to be synced"}' }
