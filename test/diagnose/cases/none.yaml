- title: a standby source-controller is never ready
  quiet: true
  objects:
    - { apiVersion: v1, kind: Pod, metadata: { name: source-controller-standby, namespace: flux-system, labels: { app: source-controller } }, spec: { nodeName: node-b, containers: [{ name: manager, image: "ghcr.io/fluxcd/source-controller:v1.8.5" }] }, status: { phase: Running, conditions: [{ type: Ready, status: "False" }], containerStatuses: [{ name: manager, ready: false, restartCount: 0, state: { running: {} } }] }, events: [{ reason: Unhealthy, count: 900, message: "Readiness probe failed: connection refused" }] }
- title: kinds without a status
  quiet: true
  objects:
    - { apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: { name: oci, namespace: flux-system }, spec: { type: oci, url: "oci://ghcr.io/example" } }
    - { apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Provider, metadata: { name: chat, namespace: flux-system }, spec: { type: slack } }
    - { apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Alert, metadata: { name: ops, namespace: flux-system }, spec: { providerRef: { name: chat } } }
- title: an object made a moment ago, and one that waits for it
  quiet: true
  fails: Kustomization
  reason: DependencyNotReady
  spec: { dependsOn: [{ name: new }] }
  says: "dependency 'flux-system/new' is not ready"
  objects: [{ apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: { name: new, namespace: flux-system, creationTimestamp: $ago(5s) }, spec: {}, status: { observedGeneration: -1 } }]
- title: a controller that is being replaced
  quiet: true
  workloads: { flux-system/helm-controller: { state: creating, pod: { metadata: { creationTimestamp: $ago(8s) } } } }
- title: a fail-open webhook is down, and another project's helm-controller crashes
  quiet: true
  workloads: { kube-system/helm-controller: { image: "rancher/helm-controller:v0.16", state: crashloop } }
  objects: [{ apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: { name: inject }, webhooks: [{ name: inject.example.com, failurePolicy: Ignore, clientConfig: { service: { namespace: mesh, name: injector } } }] }]
- title: a tight policy that allows all that Flux needs
  quiet: true
  objects: [{ kind: NetworkPolicy, metadata: { name: allow-egress, namespace: flux-system }, spec: { egress: [{ ports: [{ port: 22 }, { port: 6443 }, { port: 53, protocol: UDP }] }, { to: [{ podSelector: {} }] }] } }]
- title: Flux v1 failed to clone, and has synced since
  base: flux1
  quiet: true
  workloads:
    flux/flux:
      log: |
        ts=$ago(20m) caller=loop.go:108 component=sync-loop err="git repo not ready: git clone --mirror: fatal: Could not read from remote repository."
        ts=$ago(15m) caller=loop.go:108 component=sync-loop err="loading resources from repo: duplicate definition"
        ts=$ago(2m) caller=loop.go:134 component=sync-loop event=refreshed url=git@github.com:example/fleet branch=main
        ts=$ago(2m) caller=sync.go:606 method=Sync cmd="kubectl apply -f -" took=912ms err=null output="namespace/apps unchanged"
- title: no Flux at all
  base: bare
  quiet: true
