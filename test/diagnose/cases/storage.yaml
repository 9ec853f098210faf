- { fails: GitRepository, reason: ArchiveOperationFailed, says: "unable to archive artifact to storage: write /data/gitrepository/a/b/x.tar.gz: no space left on device" }
- { fails: Kustomization, says: "tmp dir error: mkdir /tmp/kustomization-1: read-only file system" }
- { fails: HelmChart, reason: DirectoryCreationFailed, says: "failed to create artifact directory: mkdir /data/helmchart: permission denied", never: [source-auth] }
- { fails: Kustomization, reason: ArtifactFailed, says: "Source is not ready, artifact not found, retrying in 5s" }
- { fails: HelmRelease, reason: ArtifactFailed, says: "failed to verify artifact: computed digest 'aa' doesn't match advertised 'bb'" }
- title: its claim is not bound
  workloads: { flux-system/source-controller: { state: unscheduled, message: "0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims." } }
