- { fails: ImagePolicy, says: "cannot determine latest tag for policy: unable to determine latest version from provided list" }
- { fails: ImageUpdateAutomation, says: "failed to push to remote: unknown error: ERROR: The key you are authenticating with has been marked as read only.", mentions: [write access] }
- { fails: ImageUpdateAutomation, says: "failed to push to remote: command error on refs/heads/main: pre-receive hook declined" }
- { fails: ImageUpdateAutomation, reason: RemovedTemplateField, says: "template uses removed '.Updated' field. Please use '.Changed' instead." }
- title: a policy whose choice never reaches the workload
  workloads:
    flux-system/image-reflector-controller: { image: "ghcr.io/fluxcd/image-reflector-controller:v1.1.0" }
    flux-system/image-automation-controller: { image: "ghcr.io/fluxcd/image-automation-controller:v1.1.0" }
    shop/web: { labels: { kustomize.toolkit.fluxcd.io/name: flux-system } }
  objects:
    - { apiVersion: image.toolkit.fluxcd.io/v1, kind: ImagePolicy, metadata: { name: web, namespace: flux-system }, spec: {}, status: { latestRef: { name: registry.example.com/web, tag: 1.2.0 }, conditions: [{ type: Ready, status: "True" }] } }
    - { apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageUpdateAutomation, metadata: { name: all, namespace: flux-system }, spec: { sourceRef: { kind: GitRepository, name: flux-system } }, status: { conditions: [{ type: Ready, status: "True", message: repository up-to-date }] } }
  mentions: [$imagepolicy]
