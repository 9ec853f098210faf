title: "The webhook's secret differs from the Receiver's token, so pushes are refused and only the log says so"
version: "v1.32.5"
kinds: []
workloads:
  flux-system/source-controller: {"image":"ghcr.io/fluxcd/source-controller:v1.6.2"}
  flux-system/kustomize-controller: {"image":"ghcr.io/fluxcd/kustomize-controller:v1.6.1"}
  flux-system/helm-controller: {"image":"ghcr.io/fluxcd/helm-controller:v1.3.0"}
  flux-system/notification-controller: {"image":"ghcr.io/fluxcd/notification-controller:v1.6.0","log":"{\"level\":\"error\",\"ts\":\"$ago(41m)\",\"logger\":\"receiver-server\",\"msg\":\"unable to validate payload\",\"reconciler kind\":\"Receiver\",\"name\":\"github-push\",\"namespace\":\"flux-system\",\"error\":\"the GitHub signature header is invalid, err: payload signature check failed\"}\n{\"level\":\"error\",\"ts\":\"$ago(18m)\",\"logger\":\"receiver-server\",\"msg\":\"unable to validate payload\",\"reconciler kind\":\"Receiver\",\"name\":\"github-push\",\"namespace\":\"flux-system\",\"error\":\"the GitHub signature header is invalid, err: payload signature check failed\"}\n{\"level\":\"error\",\"ts\":\"$ago(3m)\",\"logger\":\"receiver-server\",\"msg\":\"unable to validate payload\",\"reconciler kind\":\"Receiver\",\"name\":\"github-push\",\"namespace\":\"flux-system\",\"error\":\"the GitHub signature header is invalid, err: payload signature check failed\"}\n"}
objects:
  - {"apiVersion":"v1","kind":"Secret","metadata":{"name":"webhook-token","namespace":"flux-system"},"data":{"token":"$base64(made-up)"}}
  - {"apiVersion":"notification.toolkit.fluxcd.io/v1","kind":"Receiver","metadata":{"name":"github-push","namespace":"flux-system"},"spec":{"type":"github","events":["ping","push"],"secretRef":{"name":"webhook-token"},"resources":[{"kind":"GitRepository","name":"flux-system"}]},"status":{"conditions":[{"type":"Ready","status":"True","reason":"Succeeded","message":"Receiver initialized for path: /hook/454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1","lastTransitionTime":"$ago(2h)"}]}}
expect: {"cause":"notification","mentions":["github-push"],"never":["verification","source-auth"]}
