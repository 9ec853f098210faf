- title: a suspended source, and all is green
  objects: [{ kind: GitRepository, metadata: { name: flux-system, namespace: flux-system }, spec: { suspend: true } }]
- title: a dependant waits for a suspended object that is Ready
  fails: Kustomization
  reason: DependencyNotReady
  spec: { dependsOn: [{ name: flux-system }] }
  says: "dependency 'flux-system/flux-system' revision is not up to date"
  objects: [{ kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, spec: { suspend: true } }]
