title: The common chat Providers and a Receiver keep their credential in the address
workloads:
  flux-system/notification-controller:
    log: |
      {"level":"error","msg":"failed to send notification","error":"postMessage failed: POST https://hooks.slack.com/services/T024BE7LD/B01ABCDEF12/qwertyuiop$cut()asdfghjklzxcvb giving up after 5 attempt(s)"}
      {"level":"error","msg":"failed to send notification","error":"Post \"https://discord.com/api/webhooks/1180293847561029384/aB3-dE6_gH9jK2mN5pQ8$cut()sT1vW4yZ7/slack\": context deadline exceeded"}
      {"level":"error","msg":"failed to send notification","error":"Post \"https://example.webhook.office.com/webhookb2/0b1c2d3e-4f50-4a6b-8c7d-9e0f1a2b3c4d@1c2d3e4f-5061-4b7c-9d8e-0f1a2b3c4d5e/IncomingWebhook/5f4e3d2c1b0a99887766554433221100/2d3e4f50-6172-4c8d-8e9f-1a2b3c4d5e6f/V2aB3dE6gH9jK2mN5pQ8\": EOF"}
      {"level":"error","msg":"failed to send notification","error":"Post \"https://api.telegram.org/bot7012345678:A$cut()AH9jK2mN5pQ8sT1vW4yZ7aB3dE6gH9jK2mN/sendMessage\": i/o timeout"}
      {"level":"error","msg":"failed to send notification","error":"failed to send to telegram://7012345679:Bq2mN5pQ8sT1vW4y@telegram?channels=@ops-alerts"}
      {"level":"error","msg":"failed to send notification","error":"Post \"https://rocket.example.com/hooks/kTz8Lm2xEfA8CGukh/Ydx1xt8b4RYq7Lm2\": 502"}
      {"level":"error","msg":"failed to send notification","error":"Post \"https://oapi.dingtalk.com/robot/send?access_token=9a8b7c6d5e4f30219a8b7c6d5e4f3021\": EOF"}
      {"level":"error","msg":"failed to send notification","error":"Post \"https://ntfy.example.com/alerts-hoopoe-7731\": EOF"}
      {"level":"error","msg":"failed to initialize notifier for provider 'chat': invalid Slack hook URL \"https://hooks.slack.com/services/T024BE7LD/B01ABCDEF12/mnbvcxzlkjhgfdsapoiuytre\\n\": net/url: invalid control character in URL"}
      {"level":"error","msg":"unable to validate payload","logger":"receiver-server","path":"/hook/0a1b2c3d4e5f60718293a4b5c6d7e8f90a1b2c3d4e5f60718293a4b5c6d7e8f9"}
objects:
  - apiVersion: notification.toolkit.fluxcd.io/v1beta3
    kind: Provider
    metadata: { name: ntfy, namespace: flux-system }
    spec: { type: generic, address: https://ntfy.example.com/alerts-hoopoe-7731, proxy: "http://relay:wryneck@proxy.example.com:3128" }
  - apiVersion: notification.toolkit.fluxcd.io/v1beta3
    kind: Provider
    metadata: { name: slack, namespace: flux-system }
    spec: { type: slack, channel: C01ABCDEF12, username: flux-bot, address: https://slack.com/api/chat.postMessage, secretRef: { name: slack-bot-token } }
  - apiVersion: notification.toolkit.fluxcd.io/v1beta3
    kind: Provider
    metadata: { name: sentry, namespace: flux-system }
    spec: { type: sentry, channel: production, address: https://aa11bb22cc33dd44ee55ff6600778899@o1.ingest.sentry.io/42 }
  - apiVersion: notification.toolkit.fluxcd.io/v1beta3
    kind: Provider
    metadata: { name: alertmanager, namespace: flux-system }
    spec: { type: alertmanager, address: "http://am:nightjar@alertmanager.monitoring:9093/api/v2/alerts/" }
  - apiVersion: notification.toolkit.fluxcd.io/v1beta3
    kind: Provider
    metadata: { name: status, namespace: flux-system }
    spec: { type: github, address: https://github.com/example/fleet-infra }
  - apiVersion: notification.toolkit.fluxcd.io/v1beta3
    kind: Alert
    metadata: { name: on-call, namespace: flux-system }
    spec: { providerRef: { name: slack }, eventSources: [{ kind: Kustomization, name: "*" }], eventMetadata: { routing: corncrake-1 }, exclusionList: ["waiting.*socket"] }
  - apiVersion: notification.toolkit.fluxcd.io/v1
    kind: Receiver
    metadata: { name: github, namespace: flux-system }
    spec: { type: github, events: [ping, push], secretRef: { name: receiver-token } }
    status: { webhookPath: /hook/bed6d00b5555b1603e1f59b94d7fdbca58089cb5663633fb83f2815dc626d92b }
expect:
  hides: [asdfghjklzxcvb, sT1vW4yZ7/slack, 5f4e3d2c1b0a99887766554433221100, V2aB3dE6gH9jK2mN5pQ8, 4yZ7aB3dE6gH9jK2mN, Bq2mN5pQ8sT1vW4y, Ydx1xt8b4RYq7Lm2, 9a8b7c6d5e4f30219a8b7c6d5e4f3021, alerts-hoopoe-7731, mnbvcxzlkjhgfdsapoiuytre, 0a1b2c3d4e5f60718293a4b5c6d7e8f9, wryneck, aa11bb22cc33dd44ee55ff6600778899, nightjar, corncrake-1, bed6d00b5555b1603e1f59b94d7fdbca]
  keeps: [hooks.slack.com/services, giving up after 5, discord.com/api/webhooks, example.webhook.office.com, api.telegram.org, invalid control character, "proxy.example.com:3128", C01ABCDEF12, slack.com/api/chat.postMessage, slack-bot-token, o1.ingest.sentry.io, "alertmanager.monitoring:9093/api/v2/alerts", github.com/example/fleet-infra, waiting.*socket, receiver-token]
