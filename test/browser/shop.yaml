title: A tightened network policy keeps source-controller from a chart repository
version: v1.33.4-eks-49c6de4
workloads:
  flux-system/source-controller:
    log: |
      {"level":"info","ts":"$ago(3d)","logger":"setup","msg":"starting manager"}
      {"level":"info","ts":"$ago(58m)","msg":"stored artifact for commit 'Raise the checkout replicas'","controller":"gitrepository","controllerKind":"GitRepository","name":"flux-system","namespace":"flux-system"}
      {"level":"error","ts":"$ago(41m)","msg":"Reconciler error","controller":"helmrepository","controllerKind":"HelmRepository","name":"platform","namespace":"flux-system","error":"failed to fetch Helm repository index: Get \"https://charts.example.com:8443/index.yaml\": dial tcp 203.0.113.40:8443: i/o timeout"}
      {"level":"info","ts":"$ago(20m)","msg":"no changes since last reconciliation","controller":"gitrepository","controllerKind":"GitRepository","name":"flux-system","namespace":"flux-system"}
      {"level":"error","ts":"$ago(2m)","msg":"Reconciler error","controller":"helmrepository","controllerKind":"HelmRepository","name":"platform","namespace":"flux-system","error":"failed to fetch Helm repository index: Get \"https://charts.example.com:8443/index.yaml\": dial tcp 203.0.113.40:8443: i/o timeout"}
      {"level":"info","ts":"$ago(1m)","msg":"no changes since last reconciliation","controller":"gitrepository","controllerKind":"GitRepository","name":"flux-system","namespace":"flux-system"}
  flux-system/helm-controller:
    pod:
      status:
        containerStatuses:
          - { name: manager, ready: true, restartCount: 1, state: { running: { startedAt: $ago(9h) } }, lastState: { terminated: { reason: Error, exitCode: 1, finishedAt: $ago(9h) } } }
objects:
  - kind: NetworkPolicy
    metadata: { name: allow-egress, namespace: flux-system }
    spec:
      egress:
        - to: [{ namespaceSelector: {} }]
        - ports: [{ port: 443, protocol: TCP }, { port: 22, protocol: TCP }, { port: 6443, protocol: TCP }]
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata: { name: platform, namespace: flux-system }
    spec: { interval: 10m, url: "https://charts.example.com:8443" }
    status:
      conditions:
        - type: Ready
          status: "False"
          reason: Failed
          lastTransitionTime: $ago(41m)
          message: &timeout 'failed to fetch Helm repository index: Get "https://charts.example.com:8443/index.yaml": dial tcp 203.0.113.40:8443: i/o timeout'
    events: [{ reason: Failed, message: *timeout, count: 14, from: source-controller, at: $ago(2m) }]
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata: { name: shop-postgres, namespace: flux-system }
    spec: { interval: 10m, chart: postgres, sourceRef: { kind: HelmRepository, name: platform } }
    status: { conditions: [{ type: Ready, status: "False", reason: NoSourceArtifact, lastTransitionTime: $ago(40m), message: "no artifact available for HelmRepository source 'platform'" }] }
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: { name: postgres, namespace: shop }
    spec: { interval: 10m, chart: { spec: { chart: postgres, sourceRef: { kind: HelmRepository, name: platform, namespace: flux-system } } } }
    status: { helmChart: flux-system/shop-postgres, conditions: [{ type: Ready, status: "False", reason: SourceNotReady, lastTransitionTime: $ago(40m), message: "HelmChart 'flux-system/shop-postgres' is not ready" }] }
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata: { name: shop-ingress, namespace: flux-system }
    spec: { interval: 10m, chart: ingress, sourceRef: { kind: HelmRepository, name: platform } }
    status: { conditions: [{ type: Ready, status: "False", reason: NoSourceArtifact, lastTransitionTime: $ago(33m), message: "no artifact available for HelmRepository source 'platform'" }] }
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: { name: ingress, namespace: shop }
    spec: { interval: 10m, chart: { spec: { chart: ingress, sourceRef: { kind: HelmRepository, name: platform, namespace: flux-system } } } }
    status: { helmChart: flux-system/shop-ingress, conditions: [{ type: Ready, status: "False", reason: SourceNotReady, lastTransitionTime: $ago(33m), message: "HelmChart 'flux-system/shop-ingress' is not ready" }] }
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: OCIRepository
    metadata: { name: services, namespace: shop }
    spec: { interval: 10m, url: "oci://ghcr.io/example/services" }
    status: { conditions: [{ type: Ready, status: "True", reason: Succeeded, lastTransitionTime: $ago(5h), message: "stored artifact for digest 4.2.0" }] }
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: { name: orders, namespace: shop }
    spec: { interval: 10m, chartRef: { kind: OCIRepository, name: services }, dependsOn: [{ name: postgres }] }
    status: { conditions: [{ type: Ready, status: "False", reason: DependencyNotReady, lastTransitionTime: $ago(28m), message: "dependency 'shop/postgres' is not ready" }] }
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: { name: checkout, namespace: shop }
    spec: { interval: 10m, chartRef: { kind: OCIRepository, name: services }, dependsOn: [{ name: orders }] }
    status: { conditions: [{ type: Ready, status: "False", reason: DependencyNotReady, lastTransitionTime: $ago(17m), message: "dependency 'shop/orders' is not ready" }] }
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: { name: inventory, namespace: shop }
    spec: { interval: 10m, chartRef: { kind: OCIRepository, name: services }, dependsOn: [{ name: postgres }] }
    status: { conditions: [{ type: Ready, status: "False", reason: DependencyNotReady, lastTransitionTime: $ago(24m), message: "dependency 'shop/postgres' is not ready" }] }
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: { name: storefront, namespace: shop }
    spec: { interval: 10m, chartRef: { kind: OCIRepository, name: services } }
    status: { conditions: [{ type: Ready, status: "True", reason: UpgradeSucceeded, lastTransitionTime: $ago(5h), message: "Helm upgrade succeeded for release shop/storefront.v12" }] }
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: { name: infrastructure, namespace: flux-system }
    spec: { interval: 10m, path: ./infrastructure, sourceRef: { kind: GitRepository, name: flux-system }, dependsOn: [{ name: flux-system }] }
    status: { conditions: [{ type: Ready, status: "True", reason: ReconciliationSucceeded, lastTransitionTime: $ago(2d), message: "Applied revision: main@sha1:5b1c9e0f" }] }
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: { name: monitoring, namespace: flux-system }
    spec: { interval: 10m, path: ./monitoring, sourceRef: { kind: GitRepository, name: flux-system }, dependsOn: [{ name: infrastructure }] }
    status: { conditions: [{ type: Ready, status: "True", reason: ReconciliationSucceeded, lastTransitionTime: $ago(26h), message: "Applied revision: main@sha1:5b1c9e0f" }] }
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: { name: policies, namespace: flux-system }
    spec: { interval: 10m, path: ./policies, sourceRef: { kind: GitRepository, name: flux-system }, dependsOn: [{ name: infrastructure }] }
    status: { conditions: [{ type: Ready, status: "True", reason: ReconciliationSucceeded, lastTransitionTime: $ago(57m), message: "Applied revision: main@sha1:5b1c9e0f" }] }
    events: [{ type: Normal, reason: Progressing, message: NetworkPolicy/flux-system/allow-egress configured, from: kustomize-controller, at: $ago(57m) }]
