- { fails: HelmRelease, says: "Helm install failed for release shop/web with chart app@1.0.0: template: app/templates/a.yaml:3:9: executing \"app/templates/a.yaml\" at <.Values.a.b>: nil pointer evaluating interface {}.b" }
- { fails: HelmRelease, says: "Helm upgrade failed: \"web\" has no deployed releases" }
- { fails: HelmRelease, says: "Helm install failed: create: failed to create: Secret \"sh.helm.release.v1.web.v1\" is invalid: data: Too long: must have at most 1048576 bytes" }
- { fails: HelmRelease, says: "Helm upgrade failed: client rate limiter Wait returned an error: context deadline exceeded", never: [rate-limit, api-overload] }
- { fails: HelmRelease, reason: UpgradeFailed, says: upgrade retries exhausted }
- { fails: HelmRelease, says: "Helm upgrade failed: another operation (install/upgrade/rollback) is in progress" }
- title: a restart long before the lock is not its cause
  fails: HelmRelease
  says: "Helm upgrade failed: another operation (install/upgrade/rollback) is in progress"
  workloads: { flux-system/helm-controller: { restarts: 1, exitCode: 137, reason: OOMKilled, restartedAt: $ago(2d) } }
  objects: [{ apiVersion: v1, kind: Secret, metadata: { name: sh.helm.release.v1.app.v2, namespace: flux-system, creationTimestamp: $ago(1h), labels: { owner: helm, name: app, status: pending-upgrade, version: "2" } } }]
- title: a release that is upgraded at every interval
  objects:
    - { apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: { name: web, namespace: shop }, spec: { interval: 5m }, status: { conditions: [{ type: Ready, status: "True" }] } }
    - { apiVersion: v1, kind: Secret, metadata: { name: v901, namespace: shop, creationTimestamp: $ago(11m), labels: { owner: helm, name: web, status: superseded, version: "901" } } }
    - { apiVersion: v1, kind: Secret, metadata: { name: v902, namespace: shop, creationTimestamp: $ago(6m), labels: { owner: helm, name: web, status: superseded, version: "902" } } }
    - { apiVersion: v1, kind: Secret, metadata: { name: v903, namespace: shop, creationTimestamp: $ago(1m), labels: { owner: helm, name: web, status: deployed, version: "903" } } }
  mentions: ["903"]
