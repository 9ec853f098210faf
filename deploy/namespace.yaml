apiVersion: v1
kind: Namespace
metadata:
  name: fluxbundle
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: fluxbundle
  namespace: fluxbundle
