- { fails: Kustomization, says: "the moon is in the wrong phase", mentions: [moon] }
- title: the deepest failure is the one that is named
  fails: GitRepository
  says: "something never seen before"
  objects: [{ kind: Kustomization, metadata: { name: flux-system, namespace: flux-system }, spec: { sourceRef: { kind: GitRepository, name: app } }, status: { conditions: [{ type: Ready, status: "False", reason: ArtifactFailed, message: "Source artifact not found" }] } }]
  mentions: [never seen before]
