- fails: HelmRelease
  says: 'Helm install failed: could not get apiVersions from Kubernetes: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
  mentions: [external.metrics.k8s.io]
- title: a dead aggregated API holds a namespace
  objects:
    - { apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: { name: v1beta1.custom.metrics.k8s.io }, spec: { group: custom.metrics.k8s.io, version: v1beta1, service: { namespace: monitoring, name: adapter } }, status: { conditions: [{ type: Available, status: "False", reason: ServiceNotFound, message: service/adapter in "monitoring" is not present }] } }
    - { apiVersion: v1, kind: Namespace, metadata: { name: old, deletionTimestamp: $ago(2h), labels: { kustomize.toolkit.fluxcd.io/name: flux-system } }, status: { phase: Terminating, conditions: [{ type: NamespaceDeletionDiscoveryFailure, status: "True", message: "Discovery failed for some groups, 1 failing: custom.metrics.k8s.io/v1beta1: stale GroupVersion discovery" }] } }
  mentions: [custom.metrics.k8s.io, old]
