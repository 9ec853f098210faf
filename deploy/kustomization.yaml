# Collects a bundle on a schedule, and keeps the last few on a volume. See docs/fleets.md.
# Set the image in an overlay, and no namespace: one Role belongs in Flux's.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - rbac.yaml
  - cronjob.yaml
