- { fails: GitRepository, reason: AuthenticationFailed, spec: { secretRef: { name: deploy-key } }, says: "failed to get secret 'flux-system/deploy-key': secrets \"deploy-key\" not found", never: [source-auth] }
- { fails: Kustomization, reason: ArtifactFailed, spec: { sourceRef: { kind: GitRepository, name: apps } }, says: "Source 'GitRepository/apps' not found" }
- { fails: Kustomization, reason: BuildFailed, says: "post build failed for 'web': substitute from 'ConfigMap/vars' error: configmaps \"vars\" not found" }
- { fails: Kustomization, says: 'Deployment/shop/web not found: namespaces "shop" not found', mentions: [shop] }
- { fails: HelmRelease, reason: ValuesError, spec: { valuesFrom: [{ kind: ConfigMap, name: web-values }] }, says: "could not resolve ConfigMap chart values reference 'flux-system/web-values' with key 'values.yaml': key not found" }
- { fails: HelmRelease, reason: InitFailed, says: "could not find Secret 'flux-system/web-values'" }
- { fails: HelmRelease, reason: AccessDenied, says: "can't access 'HelmRepository/infra/charts', cross-namespace references have been blocked" }
- { fails: ImagePolicy, reason: DependencyNotReady, says: 'failed to get the referred ImageRepository: referenced ImageRepository does not exist: ImageRepository.image.toolkit.fluxcd.io "app" not found' }
- title: an Alert names a Provider that is not there
  objects: [{ apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Alert, metadata: { name: ops, namespace: flux-system }, spec: { providerRef: { name: chat } } }]
  mentions: [chat]
