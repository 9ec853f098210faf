- fails: GitRepository
  spec: { url: "ssh://git@github.com/example/app" }
  says: "failed to checkout and determine revision: unable to clone 'ssh://git@github.com/example/app': dial tcp 140.82.121.4:22: connect: connection timed out"
  mentions: [github.com, "22"]
- fails: GitRepository
  says: "unable to list remote for 'ssh://git@git.example.com/team/app': ssh: handshake failed: EOF"
  never: [source-auth]
- fails: OCIRepository
  says: 'failed to determine artifact digest: Get "https://registry.example.com/v2/": read tcp 10.244.0.5:50122->203.0.113.9:443: read: connection reset by peer'
- fails: HelmRepository
  says: 'failed to fetch Helm repository index: Get "https://charts.example.com/index.yaml": dial tcp [2001:db8::1]:443: connect: network is unreachable'
  mentions: [IPv6]
- fails: HelmRepository
  says: 'failed to fetch Helm repository index: Get "https://charts.example.com/index.yaml": net/http: TLS handshake timeout'
  never: [tls]
- fails: HelmRepository
  says: 'failed to fetch https://charts.example.com/index.yaml : 503 Service Unavailable'
- fails: Bucket
  says: 'failed to confirm existence of ''app'' bucket: Get "https://s3.example.com/app/?location=": context deadline exceeded'
- fails: ImageRepository
  says: 'scan failed: Get "https://registry.example.com/v2/": dial tcp 203.0.113.9:443: i/o timeout'
- fails: Kustomization
  spec: { kubeConfig: { secretRef: { name: flux-system } } }
  says: 'failed to build kube client: Get "https://192.0.2.7:6443/api?timeout=32s": dial tcp 192.0.2.7:6443: i/o timeout'
- logs: flux
  says: "git repo not ready: git clone --mirror: fatal: Could not read from remote repository., full output:\n ssh: connect to host github.com port 22: Operation timed out\r\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights"
- title: the Git host runs in the cluster and is down
  fails: GitRepository
  spec: { url: "http://gitea.gitea.svc:3000/team/app" }
  says: 'unable to clone: Get "http://gitea.gitea.svc:3000/team/app/info/refs": dial tcp 10.96.9.9:3000: connect: connection refused'
  workloads: { gitea/gitea: { state: crashloop, service: { ip: 10.96.9.9, ports: [{ port: 3000, targetPort: 3000 }] } } }
  mentions: [gitea]
