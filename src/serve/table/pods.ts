import { ageOf } from "../../kube/describe/values.ts";
import { conditionOf, type KubeObject, listAt, numberAt, stringAt, timeAt, valueAt } from "../../kube/objects.ts";
import { containersOf } from "../../kube/workloads.ts";
import { AGE, type Column, column, NAME, NONE, pluck, text, wide } from "./column.ts";

const initStatusesOf = (pod: KubeObject): unknown[] => listAt(pod, "status.initContainerStatuses");
const isRunningReady = (status: unknown): boolean =>
  valueAt(status, "ready") === true && Boolean(valueAt(status, "state.running"));

/** The names of the init containers that keep running beside the others. */
function sidecarsOf(pod: KubeObject): string[] {
  return listAt(pod, "spec.initContainers")
    .filter((container) => stringAt(container, "restartPolicy") === "Always")
    .map((container) => stringAt(container, "name"));
}

function isStartedSidecar(pod: KubeObject, status: unknown): boolean {
  return sidecarsOf(pod).includes(stringAt(status, "name")) && valueAt(status, "started") === true;
}

/** The position of the init container that the pod waits for, or -1. */
function pendingInitOf(pod: KubeObject): number {
  return initStatusesOf(pod).findIndex(
    (status) => numberAt(status, "state.terminated.exitCode") !== 0 && !isStartedSidecar(pod, status),
  );
}

function isInitializing(pod: KubeObject): boolean {
  return pendingInitOf(pod) >= 0 && conditionOf(pod, "Initialized")?.status !== "True";
}

/** Why a container is not running; empty if it is. */
function troubleOf(status: unknown): string {
  const ended = valueAt(status, "state.terminated");
  if (!ended) return stringAt(status, "state.waiting.reason");
  const signal = numberAt(ended, "signal");
  return stringAt(ended, "reason") || (signal ? `Signal:${signal}` : `ExitCode:${numberAt(ended, "exitCode") ?? 0}`);
}

function initStatusOf(pod: KubeObject): string {
  const position = pendingInitOf(pod);
  if (position < 0) return "";
  const trouble = troubleOf(initStatusesOf(pod)[position]);
  const progress = `${position}/${listAt(pod, "spec.initContainers").length}`;
  return `Init:${trouble && trouble !== "PodInitializing" ? trouble : progress}`;
}

function containerStatusOf(pod: KubeObject): string {
  const statuses = listAt(pod, "status.containerStatuses");
  const trouble = statuses.map(troubleOf).find(Boolean) ?? "";
  if (trouble !== "Completed") return trouble;
  const isRunning = statuses.some(isRunningReady);
  if (isRunning && conditionOf(pod, "Ready")?.status === "True") return "Running";
  const failed = statuses.find((status) => numberAt(status, "state.terminated.exitCode"));
  return failed ? troubleOf(failed) : isRunning ? "NotReady" : trouble;
}

function statusOf(pod: KubeObject): string {
  const [phase, reason] = [stringAt(pod, "status.phase"), stringAt(pod, "status.reason")];
  if (pod.metadata.deletionTimestamp && reason === "NodeLost") return "Unknown";
  if (pod.metadata.deletionTimestamp && phase !== "Succeeded" && phase !== "Failed") return "Terminating";
  if (isInitializing(pod)) return initStatusOf(pod);
  const isGated = conditionOf(pod, "PodScheduled")?.reason === "SchedulingGated";
  return containerStatusOf(pod) || initStatusOf(pod) || (isGated ? "SchedulingGated" : reason || phase);
}

function readyOf(pod: KubeObject): string {
  const sidecars = initStatusesOf(pod).filter((status) => isStartedSidecar(pod, status) && valueAt(status, "ready"));
  const others = isInitializing(pod) ? [] : listAt(pod, "status.containerStatuses").filter(isRunningReady);
  return `${sidecars.length + others.length}/${containersOf(pod).length + sidecarsOf(pod).length}`;
}

function restartsOf(pod: KubeObject, now: number): string {
  const statuses = isInitializing(pod)
    ? initStatusesOf(pod).slice(0, pendingInitOf(pod) + 1)
    : [
        ...initStatusesOf(pod).filter((status) => sidecarsOf(pod).includes(stringAt(status, "name"))),
        ...listAt(pod, "status.containerStatuses"),
      ];
  const restarts = statuses.reduce<number>((sum, status) => sum + (numberAt(status, "restartCount") ?? 0), 0);
  const last = Math.max(0, ...statuses.map((status) => timeAt(status, "lastState.terminated.finishedAt") ?? 0));
  return restarts && last ? `${restarts} (${ageOf(last, now)} ago)` : `${restarts}`;
}

function gatesOf(pod: KubeObject): string {
  const gates = pluck(pod, "spec.readinessGates", "conditionType");
  const open = gates.filter((gate) => conditionOf(pod, gate)?.status === "True");
  return gates.length > 0 ? `${open.length}/${gates.length}` : NONE;
}

export const POD_COLUMNS: Column[] = [
  NAME,
  column("Ready", readyOf),
  { ...column("Status", statusOf), fitsOutline: ({ metadata }) => Boolean(metadata.deletionTimestamp) },
  column("Restarts", restartsOf),
  AGE,
  ...wide(
    text("IP", "status.podIP", NONE),
    text("Node", "spec.nodeName", NONE),
    text("Nominated Node", "status.nominatedNodeName", NONE),
    column("Readiness Gates", gatesOf),
  ),
];
