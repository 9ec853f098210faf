- { fails: Kustomization, reason: DependencyNotReady, spec: { dependsOn: [{ name: infra }] }, says: "dependency 'flux-system/infra' not found: kustomizations.kustomize.toolkit.fluxcd.io \"infra\" not found" }
- { fails: Kustomization, reason: DependencyNotReady, spec: { dependsOn: [{ name: app }] }, says: "dependency 'flux-system/app' is not ready", mentions: [itself] }
- title: a parent waits for the child that depends on it
  fails: Kustomization
  reason: DependencyNotReady
  spec: { dependsOn: [{ name: flux-system }] }
  says: "dependency 'flux-system/flux-system' is not ready"
  objects: [{ kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, spec: { wait: true }, status: { conditions: [{ type: Ready, status: "False", reason: HealthCheckFailed, message: "health check failed after 5m0s: timeout waiting for: [Kustomization/flux-system/app status: 'InProgress']" }] } }]
- { fails: Kustomization, reason: DependencyNotReady, spec: { dependsOn: [{ name: flux-system }] }, says: "dependency 'flux-system/flux-system' revision is not up to date" }
