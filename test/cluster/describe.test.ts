import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { describePod } from "../../src/kube/describe/pod.ts";
import type { KubeObject } from "../../src/kube/objects.ts";
import { apply, createNamespace, deleteNamespace, getJson, kubectl, waitUntil } from "./support/index.ts";

const MANIFESTS = `
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: describe}, data: {mode: fast}}
---
{apiVersion: v1, kind: Secret, metadata: {name: keys, namespace: describe}, stringData: {api: none}}
---
apiVersion: v1
kind: Pod
metadata:
  name: rich
  namespace: describe
  labels: {tier: front, app: rich}
  annotations: {short: text, lines: "one\\ntwo\\n", long: ${"x".repeat(200)}}
spec:
  priorityClassName: system-cluster-critical
  securityContext: {seccompProfile: {type: Unconfined}}
  nodeSelector: {kubernetes.io/os: linux}
  readinessGates: [{conditionType: example.com/registered}]
  tolerations:
    - {key: dedicated, value: flux, effect: NoSchedule}
    - {key: CriticalAddonsOnly, operator: Exists}
    - {operator: Exists, effect: PreferNoSchedule}
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels: {access: open}
        matchExpressions: [{key: app, operator: In, values: [other, rich]}, {key: canary, operator: DoesNotExist}]
  initContainers:
    - {name: prepare, image: "localhost/busybox:lab", command: [sh, -c], args: ["echo one\\n  echo two"]}
  containers:
    - name: app
      image: localhost/busybox:lab
      command: [httpd, -f, -p, "8080", -h, /www]
      ports: [{name: http, containerPort: 8080}, {containerPort: 53, protocol: UDP}]
      resources: {limits: {memory: 64Mi, cpu: 1500m}, requests: {cpu: 10m}}
      livenessProbe: {httpGet: {path: /healthz, port: http}, initialDelaySeconds: 3}
      readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 2}
      startupProbe: {exec: {command: [ls, /www]}, periodSeconds: 1, failureThreshold: 60}
      envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: keys, optional: true}, prefix: KEY_}]
      env:
        - {name: PLAIN, value: text}
        - {name: LINES, value: "one\\ntwo"}
        - {name: NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
        - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: APP, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
        - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
        - {name: CORES, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
        - {name: API_KEY, valueFrom: {secretKeyRef: {name: keys, key: api}}}
        - {name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode, optional: true}}}
      volumeMounts:
        - {name: scratch, mountPath: /scratch}
        - {name: settings, mountPath: /mode, subPath: mode, readOnly: true}
    - name: idle
      image: localhost/busybox:lab
      env: [{name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory}}}]
  volumes:
    - {name: scratch, emptyDir: {medium: Memory, sizeLimit: 1Mi}}
    - {name: settings, configMap: {name: settings}}
    - {name: keys, secret: {secretName: keys, optional: true}}
    - {name: host, hostPath: {path: /tmp}}
    - {name: about, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}
    - {name: both, projected: {sources: [{secret: {name: keys}}, {configMap: {name: settings}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: crashing, namespace: describe}
spec:
  containers:
    - {name: app, image: "localhost/busybox:lab", command: [sh, -c, "printf broken >/dev/termination-log; exit 3"]}
---
apiVersion: v1
kind: Pod
metadata: {name: unplaced, namespace: describe}
spec:
  containers: [{name: app, image: "localhost/busybox:lab", readinessProbe: {grpc: {port: 9000, service: health}}}]
  volumes:
    - {name: data, persistentVolumeClaim: {claimName: absent}}
    - {name: share, nfs: {server: 127.0.0.1, path: /exports}}
`;

beforeAll(async () => {
  await createNamespace("describe");
  await apply(MANIFESTS);
  await kubectl(["-n", "describe", "wait", "pod/rich", "--for=condition=ContainersReady", "--timeout=120s"]);
  await waitUntil("the pod has crashed twice", async () => {
    const { status } = await getJson(["-n", "describe", "pod", "crashing"]);
    return status.containerStatuses[0].restartCount > 0;
  });
});
afterAll(() => deleteNamespace("describe"));

/**
 * Everything above the events must match to the column, but for kubectl's gloss on each volume type. Ages move on, and
 * kubectl orders events of the same second arbitrarily.
 */
function comparable(description: string) {
  const [fields = "", events = ""] = description.replace(/ +$/gm, "").split(/^(?=Events:\n)/m);
  const eventLines = events.split("\n").map((line) => line.replace(/\b(\d+[smh])+\b/g, "AGE").replace(/ +/g, " "));
  return { fields: fields.replace(/^( +Type: +\w+) \(.*\)$/gm, "$1"), events: eventLines.sort() };
}

it.each([
  ["describe", "metadata.name=rich", "Init Containers:"],
  ["describe", "metadata.name=crashing", "Last State:"],
  ["describe", "metadata.name=unplaced", "FailedScheduling"],
  ["flux-system", "spec.serviceAccountName=source-controller", "Controlled By:"],
])("describes the pod in %s with %s as kubectl does", async (namespace, selector, feature) => {
  // The pod can change between the two readings.
  await vi.waitFor(
    async () => {
      const list = (...args: string[]) => getJson<{ items: KubeObject[] }>(["-n", namespace, ...args]);
      const [pod] = (await list("pods", "--field-selector", selector)).items;
      const ours = describePod(pod, (await list("events")).items, Date.now());
      const theirs = await kubectl(["-n", namespace, "describe", "pod", pod.metadata.name], { env: { TZ: "UTC" } });
      expect(ours).toContain(feature);
      expect(comparable(ours)).toEqual(comparable(theirs));
    },
    { timeout: 30_000, interval: 1000 },
  );
});
