- { fails: HelmRelease, says: 'Helm install failed: Unable to continue with install: ServiceAccount "web" in namespace "shop" exists and cannot be imported into the current release: invalid ownership metadata' }
- title: an autoscaler and Flux both set the replicas
  workloads: { shop/web: { labels: { kustomize.toolkit.fluxcd.io/name: flux-system, kustomize.toolkit.fluxcd.io/namespace: flux-system } } }
  objects:
    - { kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, events: [{ type: Normal, reason: Progressing, count: 40, message: Deployment/shop/web configured }] }
    - { apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: { name: web-scaler, namespace: shop }, spec: { scaleTargetRef: { kind: Deployment, name: web } } }
  mentions: [web-scaler]
- title: drift correction against an operator
  objects:
    - { apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: { name: web, namespace: shop }, spec: {}, status: { conditions: [{ type: Ready, status: "True" }] }, events: [{ reason: DriftDetected, count: 25, message: "Cluster state of release shop/web.v3 has drifted from the desired state:\nValidatingWebhookConfiguration/web changed (0 additions, 1 changes, 0 removals)" }] }
