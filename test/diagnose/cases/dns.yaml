- fails: GitRepository
  says: 'failed to checkout and determine revision: unable to clone ''https://git.example.com/team/app'': Get "https://git.example.com/team/app/info/refs?service=git-upload-pack": dial tcp: lookup git.example.com on 10.96.0.10:53: server misbehaving'
  mentions: [git.example.com]
- fails: HelmRepository
  says: 'failed to fetch Helm repository index: failed to cache index to temporary file: failed to fetch https://charts.example.com/index.yaml : Get "https://charts.example.com/index.yaml": dial tcp: lookup charts.example.com: i/o timeout'
- fails: GitRepository
  says: 'unable to clone: failed to resolve address for git.example.com: Temporary failure in name resolution'
- fails: Kustomization
  reason: ArtifactFailed
  says: 'failed to download archive: GET http://source-controller.flux-system.svc.cluster.local./gitrepository/a/b/c.tar.gz giving up after 10 attempt(s): Get "http://source-controller.flux-system.svc.cluster.local./gitrepository/a/b/c.tar.gz": dial tcp: lookup source-controller.flux-system.svc.cluster.local. on 10.96.0.10:53: read udp 10.244.0.5:4411->10.96.0.10:53: read: connection refused'
  workloads:
    kube-system/coredns: { state: crashloop, log: null, previousLog: '[FATAL] plugin/loop: Loop (127.0.0.1:55953 -> :53) detected for zone "."' }
  mentions: [loop, resolv.conf]
- fails: HelmRepository
  spec: { url: "https://charts.jetstack.io" }
  says: 'failed to fetch Helm repository index: Get "https://charts.jetstack.io/index.yaml": x509: certificate is valid for *.home.example.net, not charts.jetstack.io'
  never: [tls]
- fails: GitRepository
  says: 'unable to clone ''ssh://git@github.com/example/app'': dial tcp 127.0.0.1:22: connect: connection refused'
- logs: flux
  says: "git repo not ready: git clone --mirror: fatal: unable to access 'https://git.example.com/team/app/': Could not resolve host: git.example.com"
- title: CoreDNS is scaled to zero, and nothing has failed yet
  workloads: { kube-system/coredns: { replicas: 0 } }
- title: CoreDNS's upstream does not answer
  fails: GitRepository
  says: 'unable to clone: dial tcp: lookup git.example.com on 10.96.0.10:53: read udp 10.244.0.5:4411->10.96.0.10:53: i/o timeout'
  workloads:
    kube-system/coredns: { log: '$ago(1m) [ERROR] plugin/errors: 2 git.example.com. A: read udp 10.244.0.3:5001->192.168.1.1:53: i/o timeout' }
  mentions: [192.168.1.1]
