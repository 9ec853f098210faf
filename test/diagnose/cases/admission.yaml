- fails: Kustomization
  says: 'Ingress/shop/web dry-run failed (InternalError): Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": failed to call webhook: Post "https://ingress-nginx-admission.ingress.svc:443/networking/v1/ingresses?timeout=10s": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  never: [tls]
- fails: HelmRelease
  says: 'Helm install failed: admission webhook "validate.kyverno.svc-fail" denied the request: resource Deployment/shop/web was blocked due to the following policies require-labels'
- { fails: Kustomization, says: 'PersistentVolumeClaim/shop/data dry-run failed (Forbidden): persistentvolumeclaims "data" is forbidden: exceeded quota: storage, requested: requests.storage=10Gi', never: [rbac] }
- { fails: Kustomization, says: 'Certificate/shop/web dry-run failed: conversion webhook for cert-manager.io/v1alpha2, Kind=Certificate failed: Post "https://cert-manager-webhook.cert-manager.svc:443/convert": service "cert-manager-webhook" not found' }
- title: pod security refuses the controller's pod
  workloads: { flux-system/source-controller: { state: no-pod, message: 'pods "source-controller-1" is forbidden: violates PodSecurity "restricted:latest": seccompProfile' } }
- title: a quota refuses the pods of what Flux waits for
  fails: Kustomization
  reason: HealthCheckFailed
  says: "health check failed after 5m0s: timeout waiting for: [Deployment/shop/web status: 'InProgress']"
  workloads: { shop/web: { state: no-pod, message: 'pods "web-1" is forbidden: exceeded quota: compute, requested: cpu=2' } }
  mentions: [web]
