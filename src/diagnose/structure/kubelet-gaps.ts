// What the failure to read logs says about the path between the API server and the kubelets.
import type { Gap } from "../../bundle/index-schema.ts";
import { SECOND } from "../../kube/duration.ts";
import type { Scene } from "../scene.ts";

/**
 * `no-api`: the kubelet got the request but could not ask the API server about it. `tunnel`: the link that nodes open
 * to a managed control plane is down. `refused`: the API server's own client lacks a right.
 */
export type KubeletFault = "no-api" | "tunnel" | "certificate" | "refused" | "unreachable";

const FAULTS: [KubeletFault, RegExp][] = [
  ["no-api", /Authorization error \(user=/],
  ["refused", /resource=nodes|server has asked for the client to provide credentials|Unauthorized/],
  ["certificate", /x509|tls: /],
  ["tunnel", /tunnel|no agent available|konnectivity|proxy error from|write unix|dial unix/i],
  ["unreachable", /dial|timeout|timed out|EOF|connection|no route|no preferred addresses|10250/i],
];

export function kubeletGapsOf(scene: Scene): { gap: Gap; fault: KubeletFault }[] {
  return scene.snapshot.gaps.flatMap((gap) => {
    if (gap.what !== "logs" || gap.harmless) return [];
    // Without a status, only a long wait tells of the kubelet; a short one is collection's own deadline.
    if (gap.status === undefined)
      return gap.kind === "timed-out" && gap.elapsedMs >= 8 * SECOND ? [{ gap, fault: "unreachable" }] : [];
    const fault = FAULTS.find(([, pattern]) => pattern.test(gap.message))?.[0];
    // A kubelet that does not know the pod is another node's: the node advertises the wrong address.
    const isWrongKubelet = gap.status === 404;
    return fault || isWrongKubelet || gap.status > 500 ? [{ gap, fault: fault ?? "unreachable" }] : [];
  });
}
