title: "A Kustomization without decryption generates a ConfigMap from an encrypted file; Flux is green and the app reads ciphertext"
version: "v1.32.5"
kinds: []
workloads:
  flux-system/source-controller: {"image":"ghcr.io/fluxcd/source-controller:v1.6.2"}
  flux-system/kustomize-controller: {"image":"ghcr.io/fluxcd/kustomize-controller:v1.6.1"}
  flux-system/helm-controller: {"image":"ghcr.io/fluxcd/helm-controller:v1.3.0"}
  flux-system/notification-controller: {"image":"ghcr.io/fluxcd/notification-controller:v1.6.0"}
  reports/renderer: {"state":"crashloop","container":{"envFrom":[{"configMapRef":{"name":"renderer-env"}}]},"previousLog":"fatal: DB_PORT: strconv.Atoi: parsing \"ENC[AES256_GCM,data:bWFkZS11cA==,iv:bWFkZS11cA==,tag:bWFkZS11cA==,type:str]\": invalid syntax\n","labels":{"kustomize.toolkit.fluxcd.io/name":"reports","kustomize.toolkit.fluxcd.io/namespace":"flux-system"}}
objects:
  - {"apiVersion":"v1","kind":"Secret","metadata":{"name":"sops-age","namespace":"flux-system"},"data":{"age.agekey":"$base64(made-up)"}}
  - {"apiVersion":"kustomize.toolkit.fluxcd.io/v1","kind":"Kustomization","metadata":{"name":"infra","namespace":"flux-system"},"spec":{"interval":"10m","path":"./infra","prune":true,"sourceRef":{"kind":"GitRepository","name":"flux-system"},"decryption":{"provider":"sops","secretRef":{"name":"sops-age"}}},"status":{"lastAppliedRevision":"main@sha1:5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81","lastAttemptedRevision":"main@sha1:5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81","conditions":[{"type":"Ready","status":"True","reason":"ReconciliationSucceeded","message":"Applied revision: main@sha1:5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81","lastTransitionTime":"$ago(2h)"}]}}
  - {"apiVersion":"kustomize.toolkit.fluxcd.io/v1","kind":"Kustomization","metadata":{"name":"reports","namespace":"flux-system"},"spec":{"interval":"10m","path":"./reports","prune":true,"sourceRef":{"kind":"GitRepository","name":"flux-system"}},"status":{"lastAppliedRevision":"main@sha1:5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81","lastAttemptedRevision":"main@sha1:5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81","inventory":{"entries":[{"id":"reports_renderer_apps_Deployment","v":"v1"},{"id":"reports_renderer-env__ConfigMap","v":"v1"}]},"conditions":[{"type":"Ready","status":"True","reason":"ReconciliationSucceeded","message":"Applied revision: main@sha1:5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81","lastTransitionTime":"$ago(2h)"}]}}
  - {"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"renderer-env","namespace":"reports","labels":{"kustomize.toolkit.fluxcd.io/name":"reports","kustomize.toolkit.fluxcd.io/namespace":"flux-system"}},"data":{"DB_PORT":"ENC[AES256_GCM,data:bWFkZS11cA==,iv:bWFkZS11cA==,tag:bWFkZS11cA==,type:str]","sops_version":"3.9.4","sops_mac":"ENC[AES256_GCM,data:bWFkZS11cA==,iv:bWFkZS11cA==,tag:bWFkZS11cA==,type:str]"}}
expect: {"cause":"decryption","mentions":["reports"],"never":["dns","egress"]}
