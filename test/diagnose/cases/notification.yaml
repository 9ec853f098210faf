- { logs: notification-controller, says: '{"level":"error","ts":"TIME","logger":"event-server","msg":"failed to send notification","reconciler kind":"Kustomization","name":"flux-system","namespace":"flux-system","error":"postMessage failed: request failed with status code 404, channel_not_found"}' }
- { logs: notification-controller, says: '{"level":"error","ts":"TIME","logger":"receiver-server","msg":"unable to validate payload","reconciler kind":"Receiver","name":"github","namespace":"flux-system","error":"the GitHub signature header is invalid, err: payload signature check failed"}' }
- { logs: notification-controller, says: '{"level":"error","ts":"TIME","logger":"event-server","msg":"failed to send notification","error":"could not list commit statuses: GET https://api.github.com/repos/a/b/commits/c/statuses: 403 Resource not accessible by integration"}', never: [source-auth] }
- title: an Alert looks for its sources in the wrong namespace
  objects:
    - { apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Provider, metadata: { name: chat, namespace: ops }, spec: { type: slack } }
    - { apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Alert, metadata: { name: all, namespace: ops }, spec: { providerRef: { name: chat }, eventSources: [{ kind: Kustomization, name: "*" }] } }
  mentions: [eventSources]
