- fails: HelmRepository
  says: 'failed to fetch Helm repository index: Get "https://charts.example.com/index.yaml": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-03-02T09:00:00Z is after 2026-02-01T00:00:00Z'
- fails: GitRepository
  says: 'unable to clone: Get "https://git.example.com/team/app/info/refs": x509: certificate is valid for ingress.local, not git.example.com'
- fails: OCIRepository
  says: 'failed to determine artifact digest: Get "https://registry.example.com/v2/": http: server gave HTTP response to HTTPS client'
- fails: ImageUpdateAutomation
  says: 'failed to push to remote: Post "https://git.example.com/git-receive-pack": tls: failed to verify certificate: x509: certificate signed by unknown authority'
- logs: flux
  says: "git repo not ready: git clone --mirror: fatal: unable to access 'https://git.example.com/team/app/': SSL certificate problem: unable to get local issuer certificate"
