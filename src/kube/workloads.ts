// Pods, and the kinds that make them.
import { memoized } from "../memoized.ts";
import {
  conditionOf,
  type KubeObject,
  labelsOf,
  listAt,
  numberAt,
  type ObjectRef,
  stringAt,
  stringMapAt,
  valueAt,
} from "./objects.ts";
import { requirementsOf, satisfies } from "./selectors.ts";

export function podSpecOf(object: KubeObject): unknown {
  return valueAt(object, object.kind === "Pod" ? "spec" : "spec.template.spec");
}

export function podLabelsOf(object: KubeObject): Record<string, string> {
  return object.kind === "Pod" ? labelsOf(object) : stringMapAt(object, "spec.template.metadata.labels");
}

export function containersOf(object: KubeObject): unknown[] {
  return listAt(podSpecOf(object), "containers");
}

export function imagesOf(object: KubeObject): string[] {
  return containersOf(object).map((container) => stringAt(container, "image"));
}

/** Init containers first, as they run. */
export function containerStatusesOf(pod: KubeObject): unknown[] {
  return [...listAt(pod, "status.initContainerStatuses"), ...listAt(pod, "status.containerStatuses")];
}

export const parseImage = memoized((image): Readonly<{ repository: string; name: string; tag: string }> => {
  const [, repository = "", tag = ""] = /^(.*?)(?::([^:/]*))?$/.exec(image.split("@")[0] ?? "") ?? [];
  return { repository, name: repository.slice(repository.lastIndexOf("/") + 1), tag };
});

export function ownerOf(object: KubeObject): ObjectRef | undefined {
  const owners = listAt(object, "metadata.ownerReferences");
  const owner = owners.find((candidate) => valueAt(candidate, "controller") === true) ?? owners[0];
  if (!owner) return undefined;
  return { kind: stringAt(owner, "kind"), namespace: object.metadata.namespace, name: stringAt(owner, "name") };
}

export function ownsPod(workload: KubeObject, pod: KubeObject): boolean {
  if (workload.metadata.namespace !== pod.metadata.namespace) return false;
  if (workload.kind === "Pod") return workload.metadata.name === pod.metadata.name;
  const requirements = requirementsOf(valueAt(workload, "spec.selector"));
  if (requirements.length > 0) return satisfies(labelsOf(pod), requirements);
  const owner = ownerOf(pod);
  return owner?.kind === workload.kind && owner.name === workload.metadata.name;
}

export function isPodHealthy(pod: KubeObject): boolean {
  if (stringAt(pod, "status.phase") === "Succeeded") return true;
  return conditionOf(pod, "Ready")?.status === "True" && !pod.metadata.deletionTimestamp;
}

export function replicasOf(workload: KubeObject): { ready: number; desired: number } {
  const count = (path: string, fallback = 0): number => numberAt(workload, path) ?? fallback;
  switch (workload.kind) {
    case "Pod":
      return { ready: Number(isPodHealthy(workload)), desired: 1 };
    case "DaemonSet":
      return { ready: count("status.numberReady"), desired: count("status.desiredNumberScheduled") };
    case "Job":
      return { ready: count("status.succeeded"), desired: count("spec.completions", 1) };
    default:
      return { ready: count("status.readyReplicas"), desired: count("spec.replicas", 1) };
  }
}

export function isWorkloadHealthy(workload: KubeObject): boolean {
  if (conditionOf(workload, "Complete")?.status === "True") return true;
  const { ready, desired } = replicasOf(workload);
  // A stuck rollout keeps its old pods ready, so the count alone would look fine.
  const isRollingOut =
    (numberAt(workload, "status.updatedReplicas") ?? desired) < desired ||
    Boolean(numberAt(workload, "status.unavailableReplicas"));
  return ready >= desired && !isRollingOut && conditionOf(workload, "Progressing")?.status !== "False";
}
