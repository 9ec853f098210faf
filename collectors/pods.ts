import type { CollectContext, Collector } from "../src/collect/collector.ts";
import type { KubeObject } from "../src/kube/objects.ts";
import { ownerOf } from "../src/kube/workloads.ts";
import { fluxPods, otherPods } from "./shared/pod-selection.ts";
import { fetchAll } from "./shared/workloads.ts";

/** A custom owner may hold anything in its spec, so only these are followed. */
const OWNER_KINDS = ["ReplicaSet", "Deployment", "DaemonSet", "StatefulSet", "Job"];

async function keepWithOwners(context: CollectContext, objects: KubeObject[], generations: number): Promise<void> {
  objects.forEach(context.keep);
  const owners = objects.flatMap((object) => ownerOf(object) ?? []).filter(({ kind }) => OWNER_KINDS.includes(kind));
  if (generations > 0) await keepWithOwners(context, await fetchAll(context, owners), generations - 1);
}

export const pods: Collector = {
  name: "pods",
  description: "Flux's pods, the DNS, network, tunnel and webhook pods, and unhealthy ones, with their owners",
  async collect(context) {
    await Promise.all(
      [fluxPods, otherPods].map(async (selection) => keepWithOwners(context, await context.once(selection), 2)),
    );
  },
};
