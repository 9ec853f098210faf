- title: the flags and the Corefile disagree, and nothing has failed yet
  objects: [{ kind: ConfigMap, metadata: { name: coredns, namespace: kube-system }, data: { Corefile: "corp.internal:53 {\n kubernetes\n}\n.:53 {\n forward . 1.1.1.1\n}\n" } }]
  mentions: [corp.internal]
- title: the Corefile agrees with Flux's flags no longer
  fails: HelmRelease
  reason: ArtifactFailed
  says: 'Could not load chart: GET http://source-controller.flux-system.svc.cluster.local./helmchart/a/b/c.tgz giving up after 10 attempt(s): Get "http://source-controller.flux-system.svc.cluster.local./helmchart/a/b/c.tgz": dial tcp: lookup source-controller.flux-system.svc.cluster.local. on 10.96.0.10:53: server misbehaving'
  objects: [{ kind: ConfigMap, metadata: { name: coredns, namespace: kube-system }, data: { Corefile: ".:53 {\n kubernetes edge.local in-addr.arpa\n forward . /etc/resolv.conf\n}\n" } }]
  mentions: [edge.local]
