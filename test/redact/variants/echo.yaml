title: Credentials from variables, values, substitutions and URLs come back bare in logs, conditions and events
workloads:
  flux-system/source-controller:
    env: { GIT_TOKEN: 5c1e9a7b3d2f4e6a8b0c1d2e3f4a5b6c7d8e9f01, MIRROR_LOGIN: Avocet-Brine-2041, GPG_PASSPHRASE: correct heron battery }
    log: |
      {"level":"error","error":"remote rejected 5c1e9a7b3d2f4e6a8b0c1d2e3f4a5b6c7d8e9f01 for main@sha1:5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81"}
      {"level":"error","error":"bad login Avocet-Brine-2041, and correct heron battery does not open the key"}
      {"level":"error","error":"server said: stonechat-2207 is not valid for deploy"}
  flux-system/helm-controller:
    log: |
      {"level":"error","error":"hook failed: role cannot use redshankmeadow here, nor $base64(Curlew&Tide<7>), nor Curlew\u0026Tide\u003c7\u003e"}
      {"level":"error","error":"licence 4821-9930-1174-5562 expired; wheatear-lodge-77 refused; image registry.example.com/shop/web:4.2.0-rc1 on db-primary-01.example.com"}
  flux-system/kustomize-controller:
    log: |
      {"level":"error","error":"health check failed: got linnet-furrow-58 and b7e1c9d3a5f2408e9c6d1b3a7f5e2c40 in production-eu1"}
objects:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata: { name: private, namespace: flux-system }
    spec: { url: "https://deploy:stonechat-2207@charts.example.com/stable" }
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: { name: web, namespace: flux-system }
    spec:
      chartRef: { kind: OCIRepository, name: web }
      values:
        auth: { password: redshankmeadow, replicationPassword: "Curlew&Tide<7>" }
        licenseKey: 4821-9930-1174-5562
        secrets: { smtp: wheatear-lodge-77 }
        image: { tag: 4.2.0-rc1 }
        host: db-primary-01.example.com
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: { name: apps, namespace: flux-system }
    spec:
      sourceRef: { kind: GitRepository, name: flux-system }
      postBuild: { substitute: { hook_secret: linnet-furrow-58, DD_KEY: b7e1c9d3a5f2408e9c6d1b3a7f5e2c40, cluster: production-eu1 } }
expect:
  hides: [5c1e9a7b3d2f4e6a8b0c1d2e3f4a5b6c7d8e9f01, Avocet-Brine-2041, heron battery, stonechat-2207, redshankmeadow, Curlew&Tide<7>, 4821-9930-1174-5562, wheatear-lodge-77, linnet-furrow-58, b7e1c9d3a5f2408e9c6d1b3a7f5e2c40]
  keeps: [5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81, "web:4.2.0-rc1", db-primary-01.example.com, production-eu1, is not valid for deploy]
