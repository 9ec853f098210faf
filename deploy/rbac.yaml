---
# Reads pod logs and every kind but Secrets, since a finalizer can be on any kind.
# Made without asking a cluster, so it has the kinds of Kubernetes, Flux and network policies only.
# Any other custom kind is a gap in the bundle, and a finalizer on it goes unseen.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: fluxbundle
rules:
  - nonResourceURLs: [/api, /api/*, /apis, /apis/*, /readyz, /version]
    verbs: [get]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [""]
    resources:
      - configmaps
      - endpoints
      - events
      - limitranges
      - namespaces
      - nodes
      - persistentvolumeclaims
      - persistentvolumes
      - pods
      - podtemplates
      - replicationcontrollers
      - resourcequotas
      - serviceaccounts
      - services
    verbs: [get, list]
  - apiGroups: [admissionregistration.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [apiextensions.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [apiregistration.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [apps]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [autoscaling]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [batch]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [certificates.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [cilium.io]
    resources: [ciliumclusterwidenetworkpolicies, ciliumnetworkpolicies]
    verbs: [get, list]
  - apiGroups: [coordination.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [crd.projectcalico.org]
    resources: [globalnetworkpolicies, networkpolicies]
    verbs: [get, list]
  - apiGroups: [discovery.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [flowcontrol.apiserver.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [fluxcd.controlplane.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [helm.fluxcd.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [helm.toolkit.fluxcd.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [image.toolkit.fluxcd.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [networking.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [node.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [notification.toolkit.fluxcd.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [policy]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [policy.networking.k8s.io]
    resources: [adminnetworkpolicies, baselineadminnetworkpolicies, clusternetworkpolicies]
    verbs: [get, list]
  - apiGroups: [projectcalico.org]
    resources: [globalnetworkpolicies, networkpolicies]
    verbs: [get, list]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [resource.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [scheduling.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [source.extensions.fluxcd.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [source.toolkit.fluxcd.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [storage.k8s.io]
    resources: ["*"]
    verbs: [get, list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: fluxbundle
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: fluxbundle
subjects:
  - kind: ServiceAccount
    namespace: fluxbundle
    name: fluxbundle
---
# Optional. Allows a GET request to any port of Flux's pods; collect asks for /metrics.
# Without it, the bundle lacks the controllers' queue depths and worker counts.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: fluxbundle-metrics
  namespace: flux-system
rules:
  - apiGroups: [""]
    resources: [pods/proxy]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: fluxbundle-metrics
  namespace: flux-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: fluxbundle-metrics
subjects:
  - kind: ServiceAccount
    namespace: fluxbundle
    name: fluxbundle
