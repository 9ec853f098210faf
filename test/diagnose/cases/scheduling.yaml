- title: a taint
  workloads: { flux-system/source-controller: { state: unscheduled, message: "0/2 nodes are available: 2 node(s) had untolerated taint {CriticalAddonsOnly: true}." } }
  mentions: [CriticalAddonsOnly]
