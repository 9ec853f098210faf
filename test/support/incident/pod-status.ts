// The status that a kubelet would report for a workload's pod.
import { ago, DAY, digest, secondsSince, type Fields } from "./values.ts";

export const NODE_ADDRESSES: Record<string, string> = { "node-a": "10.0.1.11", "node-b": "10.0.1.12" };
const WAITING_REASONS: Record<string, string> = {
  crashloop: "CrashLoopBackOff",
  "image-pull": "ImagePullBackOff",
  creating: "ContainerCreating",
  "config-error": "CreateContainerConfigError",
};
export const STATES = ["running", "unready", "unscheduled", "no-pod", ...Object.keys(WAITING_REASONS)];

const hasRun = (state: string) => ["running", "unready", "crashloop"].includes(state);

function containerStatus(podName: string, { name, image }: Fields, workload: Fields) {
  const { state, exitCode = 1, reason = "Error", ranFor = 2, restartedAt = ago(120) } = workload;
  const crashing = state === "crashloop";
  const restarts = workload.restarts ?? (crashing ? 7 : 0);
  const backOff = crashing ? `back-off 5m0s restarting failed container=${name} pod=${podName}` : undefined;
  const lastRun = { exitCode, reason, startedAt: ago(secondsSince(restartedAt) + ranFor), finishedAt: restartedAt };
  return {
    name,
    image,
    imageID: hasRun(state) ? `${image.replace(/:[^:/]+$/, "")}@sha256:${digest(image)}` : "",
    ...(hasRun(state) && { containerID: `containerd://${digest(podName)}` }),
    ready: state === "running",
    started: hasRun(state) && !crashing,
    restartCount: restarts,
    state: WAITING_REASONS[state]
      ? { waiting: { reason: WAITING_REASONS[state], message: workload.message ?? backOff } }
      : { running: { startedAt: restarts ? restartedAt : ago(3 * DAY) } },
    lastState: restarts ? { terminated: lastRun } : {},
  };
}

export function podStatus(podName: string, container: Fields, workload: Fields, address?: string) {
  const { state, message, node } = workload;
  if (state === "unscheduled") {
    return {
      phase: "Pending",
      conditions: [{ type: "PodScheduled", status: "False", reason: "Unschedulable", message }],
    };
  }
  const readiness =
    state === "running"
      ? { status: "True" }
      : {
          status: "False",
          reason: "ContainersNotReady",
          message: `containers with unready status: [${container.name}]`,
        };
  return {
    phase: hasRun(state) ? "Running" : "Pending",
    hostIP: NODE_ADDRESSES[node],
    ...(state !== "creating" && { podIP: address, podIPs: [{ ip: address }] }),
    startTime: ago(3 * DAY),
    qosClass: "Burstable",
    conditions: [
      { type: "Initialized", status: "True" },
      { type: "Ready", ...readiness },
      { type: "ContainersReady", ...readiness },
      { type: "PodScheduled", status: "True" },
    ],
    containerStatuses: [containerStatus(podName, container, workload)],
  };
}
