title: Values, substitutions, ResourceSets, a FluxInstance's patches and a Terraform object hold credentials
objects:
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: { name: grafana, namespace: flux-system }
    spec:
      chart: { spec: { chart: grafana, version: ">=8.5.0 <9.0.0", valuesFiles: [values-prod.yaml], sourceRef: { kind: HelmRepository, name: grafana-charts } } }
      valuesFrom: [{ kind: Secret, name: grafana-admin, valuesKey: admin-password, targetPath: auth.adminPassword }]
      values:
        adminPassword: nuthatch
        existingSecret: grafana-ldap
        extraEnv: [{ name: X, value: treecreeper-4 }]
        users: { ops: { key: dipper-weir } }
        tokens: { Zq8Lm2xEfA8CGukhz4Ydx1xt9: admin }
        manifests: [{ apiVersion: v1, kind: Secret, metadata: { name: extra }, stringData: { a: waxwing-berry } }]
      driftDetection: { mode: enabled, ignore: [{ paths: [/spec/replicas], target: { kind: Deployment } }] }
      postRenderers: [{ kustomize: { patches: [{ target: { kind: Deployment, name: grafana-web }, patch: "- op: add\n  value: fieldfare" }], images: [{ name: grafana, newTag: 11.2.0-Ubuntu1 }] } }]
  - apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: { name: tenants, namespace: flux-system }
    spec:
      inputs: [{ tenant: a, pull: redwing-hedge }]
      resourcesTemplate: "stringData:\n  a: ringouzel"
      resources: [{ apiVersion: v1, kind: ConfigMap, metadata: { name: tenant-settings }, data: { a: blackcap-1 } }]
      steps: [{ name: first, resources: [{ kind: Secret, stringData: { name: chiffchaff, url: sedgewarbler } }] }]
  - apiVersion: fluxcd.controlplane.io/v1
    kind: FluxInstance
    metadata: { name: flux, namespace: flux-system }
    spec:
      distribution: { version: 2.8.x, registry: ghcr.io/fluxcd, imagePullSecret: enterprise-pull }
      cluster: { domain: k8s.example.com }
      kustomize: { patches: [{ patch: "value: whitethroat" }] }
  - apiVersion: infra.contrib.fluxcd.io/v1alpha2
    kind: Terraform
    metadata: { name: network, namespace: flux-system }
    spec:
      path: ./terraform/network
      vars: [{ name: db, value: reedbunting }]
      backendConfig: { customConfiguration: 'backend "pg" { conn = "cornbunting" }' }
  - apiVersion: helm.fluxcd.io/v1
    kind: HelmRelease
    metadata: { name: legacy, namespace: flux-system }
    spec: { chart: { repository: https://charts.example.com, name: legacy }, values: { a: skylark-field } }
expect:
  hides: [nuthatch, treecreeper-4, dipper-weir, Zq8Lm2xEfA8CGukhz4Ydx1xt9, waxwing-berry, fieldfare, redwing-hedge, ringouzel, blackcap-1, chiffchaff, sedgewarbler, whitethroat, reedbunting, cornbunting, skylark-field]
  keeps: [">=8.5.0 <9.0.0", values-prod.yaml, grafana-admin, admin-password, auth.adminPassword, grafana-ldap, /spec/replicas, grafana-web, 11.2.0-Ubuntu1, tenant-settings, enterprise-pull, k8s.example.com, ./terraform/network]
