- title: a mirror that refuses the node
  workloads: { flux-system/helm-controller: { state: image-pull, image: "mirror.example.com/fluxcd/helm-controller:v1.5.5", events: [{ reason: Failed, message: 'Failed to pull image "mirror.example.com/fluxcd/helm-controller:v1.5.5": failed to authorize: 401 Unauthorized' }] } }
  mentions: [mirror.example.com, imagePullSecrets]
- title: the node cannot resolve the registry
  workloads: { flux-system/helm-controller: { state: image-pull, events: [{ reason: Failed, message: 'Failed to pull image: Head "https://ghcr.io/v2/x": dial tcp: lookup ghcr.io on 127.0.0.53:53: server misbehaving' }] } }
  never: [dns]
