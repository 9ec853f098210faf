import { describe, expect, it } from "vitest";
import { jsonPathReader } from "../../src/serve/table/json-path.ts";
import { snapshotOf } from "../support/snapshot.ts";
import { object, rowsOf } from "./support.ts";

const HOUR_AGO = "2026-03-02T08:14:00Z";
const running = { ready: true, started: true, state: { running: {} } };
const waiting = (reason) => ({ state: { waiting: { reason } } });
const ended = (exitCode, reason) => ({ state: { terminated: { exitCode, reason } } });

function rowOf(item, url, others = []) {
  return rowsOf(snapshotOf([item, ...others]), url)[0];
}

it.each([
  [{ phase: "Running", containerStatuses: [running] }, {}, "1/1 Running 0"],
  [{ phase: "Failed", reason: "Evicted" }, {}, "0/1 Evicted 0"],
  [
    {
      containerStatuses: [
        { ...waiting("CrashLoopBackOff"), restartCount: 4, lastState: { terminated: { finishedAt: HOUR_AGO } } },
      ],
    },
    {},
    "0/1 CrashLoopBackOff 4 (60m ago)",
  ],
  [{ containerStatuses: [ended(3)] }, {}, "0/1 ExitCode:3 0"],
  [{ containerStatuses: [ended(0, "Completed"), running] }, {}, "1/1 NotReady 0"],
  [{ containerStatuses: [ended(0, "Completed"), ended(1, "Error")] }, {}, "0/1 Error 0"],
  [{ initContainerStatuses: [ended(0), waiting("PodInitializing")] }, { initContainers: [{}, {}] }, "0/1 Init:1/2 0"],
  [
    { initContainerStatuses: [{ ...ended(1, "Error"), restartCount: 2 }] },
    { initContainers: [{}] },
    "0/1 Init:Error 2",
  ],
  [
    { phase: "Running", initContainerStatuses: [{ name: "mesh", ...running }], containerStatuses: [running] },
    { initContainers: [{ name: "mesh", restartPolicy: "Always" }] },
    "2/2 Running 0",
  ],
])("sums up a pod: %#", (status, spec, expected) => {
  const row = rowOf(object("v1", "Pod", "web", { spec: { containers: [{}], ...spec }, status }), "/api/v1/pods");
  expect(`${row.Ready} ${row.Status} ${row.Restarts}`).toBe(expected);
});

it.each([
  [
    "v1",
    "Pod",
    "pods",
    { metadata: { deletionTimestamp: HOUR_AGO, creationTimestamp: HOUR_AGO } },
    { Status: "Terminating", Age: "60m" },
  ],
  [
    "v1",
    "Node",
    "nodes",
    {
      spec: { unschedulable: true },
      metadata: { labels: { "node-role.kubernetes.io/control-plane": "" } },
      status: { conditions: [{ type: "Ready", status: "Unknown" }] },
    },
    { Status: "NotReady,SchedulingDisabled", Roles: "control-plane" },
  ],
  [
    "v1",
    "Endpoints",
    "endpoints",
    { subsets: [{ addresses: [{ ip: "10.0.0.1" }, { ip: "fd00::1" }], ports: [{ port: 53 }, { port: 80 }] }] },
    { Endpoints: "10.0.0.1:53,[fd00::1]:53,10.0.0.1:80 + 1 more..." },
  ],
  [
    "apps/v1",
    "DaemonSet",
    "daemonsets",
    { spec: { template: { spec: { nodeSelector: { os: "linux" } } } }, status: { desiredNumberScheduled: 2 } },
    { Desired: 2, Ready: 0, "Node Selector": "os=linux" },
  ],
  [
    "batch/v1",
    "Job",
    "jobs",
    { spec: { parallelism: 2 }, status: { startTime: HOUR_AGO, conditions: [{ type: "Failed", status: "True" }] } },
    { Status: "Failed", Completions: "0/1 of 2", Duration: "60m" },
  ],
  [
    "apiregistration.k8s.io/v1",
    "APIService",
    "apiservices",
    {
      spec: { service: { namespace: "a", name: "b" } },
      status: { conditions: [{ type: "Available", status: "False", reason: "MissingEndpoints" }] },
    },
    { Service: "a/b", Available: "False (MissingEndpoints)" },
  ],
])("fills the columns of %s %s", (apiVersion, kind, plural, fields, expected) => {
  const url = `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}/${plural}`;
  expect(rowOf(object(apiVersion, kind, "x", fields), url)).toMatchObject(expected);
});

describe("custom kinds", () => {
  const group = "kustomize.toolkit.fluxcd.io";
  const url = `/apis/${group}/v1/kustomizations`;
  const status = {
    conditions: [{ type: "Healthy" }, { type: "Ready", status: "False", message: "no path" }],
    at: HOUR_AGO,
  };
  const apps = object(`${group}/v1`, "Kustomization", "apps", { metadata: { creationTimestamp: HOUR_AGO }, status });
  const definition = (additionalPrinterColumns) =>
    object("apiextensions.k8s.io/v1", "CustomResourceDefinition", `kustomizations.${group}`, {
      metadata: { namespace: undefined },
      spec: { versions: [{ name: "v1beta2" }, { name: "v1", additionalPrinterColumns }] },
    });

  it("take their columns from the CRD", () => {
    const columns = [
      { name: "Seen", type: "date", jsonPath: ".status.at" },
      { name: "Why", type: "string", jsonPath: '.status.conditions[?(@.type=="Ready")].message' },
      { name: "Path", type: "string", jsonPath: ".spec.path" },
    ];
    expect(rowOf(apps, url, [definition(columns)])).toEqual({ Name: "apps", Seen: "60m", Why: "no path", Path: null });
  });

  it.each([[[]], [[definition(undefined)]]])("of Flux show readiness without the CRD's help: %#", (others) => {
    expect(rowOf(apps, url, others)).toEqual({ Name: "apps", Age: "60m", Ready: "False", Status: "no path" });
  });
});

it.each([
  [".labels.a\\.b/c", "dotted"],
  [".labels['a.b/c']", "dotted"],
  [".items[-1].n", 2],
  [".items[*].n", 1],
  [".items[?(@.type == 'B')].n", 2],
  ['.items[?(@.type!="B")].n', 1],
  [".items[?(@.n==2)].type", "B"],
  [".constructor", undefined],
  [".items[?(process.exit())]", undefined],
])("reads the path %s", (path, expected) => {
  const value = {
    labels: { "a.b/c": "dotted" },
    items: [
      { type: "A", n: 1 },
      { type: "B", n: 2 },
    ],
  };
  expect(jsonPathReader(path)(value)).toBe(expected);
});
