import { type CollectContext, PRIORITY } from "../../src/collect/collector.ts";
import { controllersIn } from "../../src/flux/controllers.ts";
import { systemRoleOf } from "../../src/kube/components.ts";
import type { KubeObject } from "../../src/kube/objects.ts";

/** Flux's own namespaces and those of the cluster's DNS and network components. */
export async function homeNamespaces(context: CollectContext): Promise<string[]> {
  const { fluxNamespace } = context.scope;
  const found = new Set(fluxNamespace ? [fluxNamespace] : []);
  const note = (workload: KubeObject): void => {
    const isFlux = !fluxNamespace && controllersIn(workload).length > 0;
    if (isFlux || systemRoleOf(workload)) found.add(workload.metadata.namespace ?? "");
  };
  const options = { quiet: true, priority: PRIORITY.leading };
  const searches = await Promise.all(
    ["deployments.apps", "daemonsets.apps"].map((resource) => context.list(resource, note, options)),
  );
  // A guess costs a request per kind, so each is tried once first where the cluster could not be searched.
  const guesses = ["kube-system", ...(fluxNamespace ? [] : ["flux-system"])].map(async (namespace) => {
    if (searches.every(Boolean) || (await context.list("deployments.apps", note, { ...options, namespace })))
      found.add(namespace);
  });
  await Promise.all(guesses);
  return [...found].sort();
}
