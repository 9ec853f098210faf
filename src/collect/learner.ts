import { isRecord } from "../kube/objects.ts";
import type { Redactor } from "../redact/redactor.ts";
import type { Visitor } from "./collector.ts";

/** The volume that Kubernetes adds to each pod under a name of its own. */
const TOKEN_VOLUME = /"name":"kube-api-access-\w{5}"/g;

/**
 * Shows objects to the redactor, since a password in a pod that is not kept can turn up in a log that is. Replicas
 * follow each other in a list, so a pod that is the last one again, but for its node, is passed over.
 */
export function learnerFor(redactor: Redactor): Visitor {
  let lastPod = "";
  return (object) => {
    const { kind, metadata, spec, data } = object;
    if (!spec && !data && !metadata.annotations) return;
    if (kind === "Pod" && isRecord(spec)) {
      const pod = JSON.stringify([metadata.annotations, { ...spec, nodeName: "" }]).replace(TOKEN_VOLUME, "");
      if (pod === lastPod) return;
      lastPod = pod;
    }
    redactor.learn(object);
  };
}
