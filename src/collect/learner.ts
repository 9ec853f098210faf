import type { Visitor } from "./collector.ts";

/** The volume that Kubernetes adds to each pod under a name of its own. */
const TOKEN_VOLUME = /^kube-api-access-\w{5}$/;

function isIncidental(key: string, value: unknown): boolean {
  return typeof value === "string" && (key === "nodeName" || (key === "name" && TOKEN_VOLUME.test(value)));
}

/** Equal, but for what differs between any two replicas. */
function isAlike(one: unknown, other: unknown, key = ""): boolean {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object")
    return isIncidental(key, one) && isIncidental(key, other);
  if (Array.isArray(one))
    return Array.isArray(other) && one.length === other.length && one.every((item, at) => isAlike(item, other[at]));
  let unmatched = Object.keys(other).length;
  for (const field in one) {
    if (!isAlike((one as Record<string, unknown>)[field], (other as Record<string, unknown>)[field], field))
      return false;
    unmatched--;
  }
  return unmatched === 0;
}

/**
 * Shows objects to the redactor, since a password in a pod that is not kept can turn up in a log that is. Replicas
 * follow each other in a list, so a pod that is the last one again is passed over.
 */
export function learnerFor(learn: Visitor): Visitor {
  let lastPod: unknown[] = [];
  return (object) => {
    const { kind, metadata, spec, data } = object;
    if (!spec && !data && !metadata.annotations) return;
    if (kind === "Pod") {
      const pod = [metadata.annotations, spec];
      if (isAlike(pod, lastPod)) return;
      lastPod = pod;
    }
    learn(object);
  };
}
