import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { describePod } from "../../../src/kube/describe/pod.ts";

const NOW = Date.parse("2026-03-02T09:14:00Z");
const podWith = ({ metadata = {}, ...fields } = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "web", namespace: "apps", ...metadata },
  ...fields,
});
const eventWith = (fields) => ({
  apiVersion: "v1",
  kind: "Event",
  metadata: { name: "web.1", namespace: "apps" },
  involvedObject: { kind: "Pod", namespace: "apps", name: "web" },
  type: "Warning",
  reason: "BackOff",
  ...fields,
});
const linesOf = (pod, events = []) =>
  describePod(pod, events, NOW)
    .split("\n")
    .map((line) => line.trim().replace(/ +/g, " "));

const CRASHING = podWith(
  parse(`
metadata:
  labels: {tier: front, app: web}
  ownerReferences: [{kind: ReplicaSet, name: web-5d, controller: true}]
spec:
  nodeName: node-a
  tolerations: [{operator: Exists}]
  volumes: [{name: tmp, emptyDir: {}}]
  containers:
    - name: app
      image: web:1
      args: [--verbose]
      ports: [{name: http, containerPort: 80, protocol: TCP}]
      resources: {limits: {memory: 1Gi}}
      env: [{name: MODE, value: "[REDACTED]"}, {name: KEY, valueFrom: {secretKeyRef: {name: keys, key: api}}}]
      volumeMounts: [{name: tmp, mountPath: /tmp}]
status:
  phase: Running
  hostIP: 10.0.1.11
  startTime: "2026-03-02T10:00:00+02:00"
  conditions: [{type: Ready, status: "False"}]
  containerStatuses:
    - name: app
      restartCount: 7
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {reason: OOMKilled, exitCode: 137, finishedAt: "2026-03-02T09:12:00Z"}}
`),
);
const BACK_OFF = eventWith({
  count: 12,
  firstTimestamp: "2026-03-02T08:59:00Z",
  lastTimestamp: "2026-03-02T09:13:00Z",
  source: { component: "kubelet" },
  message: "Back-off restarting\n",
});

it("lays a pod out in kubectl's order and columns, in UTC", () => {
  expect(describePod(CRASHING, [BACK_OFF], NOW)).toMatchInlineSnapshot(`
    "Name:           web
    Namespace:      apps
    Node:           node-a/10.0.1.11
    Start Time:     Mon, 02 Mar 2026 08:00:00 +0000
    Labels:         app=web
                    tier=front
    Annotations:    <none>
    Status:         Running
    IP:
    IPs:            <none>
    Controlled By:  ReplicaSet/web-5d
    Containers:
      app:
        Container ID:
        Image:         web:1
        Image ID:
        Port:          80/TCP (http)
        Host Port:     0/TCP (http)
        Args:
          --verbose
        State:          Waiting
          Reason:       CrashLoopBackOff
        Last State:     Terminated
          Reason:       OOMKilled
          Exit Code:    137
          Finished:     Mon, 02 Mar 2026 09:12:00 +0000
        Ready:          False
        Restart Count:  7
        Limits:
          memory:  1Gi
        Environment:
          MODE:  [REDACTED]
          KEY:   <set to the key 'api' in secret 'keys'>  Optional: false
        Mounts:
          /tmp from tmp (rw)
    Conditions:
      Type    Status
      Ready   False
    Volumes:
      tmp:
        Type:        EmptyDir
        Medium:
        SizeLimit:   <unset>
    Node-Selectors:  <none>
    Tolerations:     op=Exists
    Events:
      Type     Reason   Age                 From     Message
      ----     ------   ----                ----     -------
      Warning  BackOff  60s (x12 over 15m)  kubelet  Back-off restarting
    "
  `);
});

it.each([
  [
    "{metadata: {deletionTimestamp: '2026-03-02T09:09:00Z'}, status: {phase: Running}}",
    "Status: Terminating (lasts 5m)",
  ],
  ["{metadata: {deletionTimestamp: '2026-03-02T09:09:00Z'}, status: {phase: Failed}}", "Status: Failed"],
  ["{metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: x}}}", "Annotations: <none>"],
  ["{status: {reason: Evicted}}", "Reason: Evicted"],
  ["{spec: {priority: 0}}", "Priority: 0"],
  ["{spec: {ephemeralContainers: [{name: debug}]}}", "Ephemeral Containers:"],
  ["{spec: {volumes: [{name: v, azureFile: {shareName: charts}}]}}", "ShareName: charts"],
  ["{spec: {volumes: [{name: v, csi: {volumeAttributes: {class: vault}}}]}}", "VolumeAttributes: class=vault"],
  ["{spec: {volumes: [{name: v}]}}", "<unknown>"],
])("shows %s", (yaml, line) => {
  expect(linesOf(podWith(parse(yaml)))).toContain(line);
});

it.each([
  [{ resource: "limits.memory" }, { memory: "1Gi" }, "1073741824"],
  [{ resource: "limits.memory", divisor: "0" }, { memory: "1e3" }, "1000"],
  [{ resource: "limits.memory", divisor: "1Mi" }, { memory: "1G" }, "954"],
  [{ resource: "limits.cpu" }, { cpu: "1100m" }, "2"],
  [{ resource: "limits.cpu", divisor: "1m" }, { cpu: 1.1 }, "1100"],
  [{ resource: "limits.cpu" }, {}, "node allocatable"],
])("works out a variable from %j and %j", (resourceFieldRef, limits, value) => {
  const containers = [
    { name: "app", resources: { limits }, env: [{ name: "LIMIT", valueFrom: { resourceFieldRef } }] },
  ];
  expect(linesOf(podWith({ spec: { containers } }))).toContain(`LIMIT: ${value} (${resourceFieldRef.resource})`);
});

describe("events", () => {
  it("are the pod's own, oldest first, from either events API", () => {
    const series = { count: 3, lastObservedTime: "2026-03-02T09:10:00.000000Z" };
    const scheduling = eventWith({
      reason: "FailedScheduling",
      eventTime: "2026-03-02T08:00:00.000000Z",
      series,
      reportingComponent: "scheduler",
    });
    const foreign = eventWith({ involvedObject: { kind: "Service", namespace: "apps", name: "web" } });
    expect(linesOf(podWith(), [BACK_OFF, foreign, scheduling]).slice(-4)).toEqual([
      "---- ------ ---- ---- -------",
      "Warning FailedScheduling 4m (x3 over 74m) scheduler",
      "Warning BackOff 60s (x12 over 15m) kubelet Back-off restarting",
      "",
    ]);
  });

  it("have an unknown age without a time", () => {
    expect(linesOf(podWith(), [eventWith({})])).toContain("Warning BackOff <unknown>");
  });
});

describe("untrusted input", () => {
  it("shows control characters as escapes, and lets no line pass for a field", () => {
    const text = describePod(podWith({ status: { message: "\u001b[2J\u009b\u202e\rok\nStatus: Running" } }), [], NOW);
    expect(text).toContain(String.raw`\u001b[2J\u009b\u202e\u000dok`);
    expect(text).toMatch(/^ +Status: Running$/m);
  });

  function pathsOf(value, path = []) {
    const children = typeof value === "object" ? Object.entries(value) : [];
    return children.flatMap(([key, child]) => [[...path, key], ...pathsOf(child, [...path, key])]);
  }

  it("survives any value in any field", () => {
    const input = { pod: CRASHING, event: BACK_OFF };
    // Whatever reads a bundle has checked an object's identity already.
    const paths = pathsOf(input).filter(
      (path) => path.length > 1 && !/^\w+,(kind|metadata(,name(space)?)?)$/.test(path.join()),
    );
    const oddValue = fc.oneof(fc.jsonValue({ stringUnit: "binary-ascii" }), fc.string({ unit: "binary-ascii" }));
    const property = fc.property(fc.constantFrom(...paths), oddValue, (path, value) => {
      const edited = structuredClone(input);
      path.slice(0, -1).reduce((parent, key) => parent[key], edited)[path.at(-1)] = value;
      const text = describePod(edited.pod, [edited.event], NOW);
      expect(text).toMatch(/^Name: +web\n/);
      expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}|undefined|\[object|NaN/u);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
