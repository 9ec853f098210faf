import { type CollectContext, type Collector, PRIORITY, type Row } from "../src/collect/collector.ts";
import { isSwept } from "../src/collect/swept.ts";
import type { ApiResource } from "../src/kube/api.ts";
import { type KubeObject, labelsOf, listAt, refWith, stringAt, stringsAt } from "../src/kube/objects.ts";
import { resourceName } from "../src/kube/resources.ts";

const MAX_NOT_DELETING_PER_KIND = 20;

function rowOf(object: KubeObject, resource: string, finalizers: string[]): Row<"deleting"> {
  return refWith(object, {
    apiVersion: object.apiVersion,
    resource,
    finalizers,
    deletionTimestamp: stringAt(object, "metadata.deletionTimestamp") || undefined,
    labels: labelsOf(object),
    owners: listAt(object, "metadata.ownerReferences").map((owner) => ({
      kind: stringAt(owner, "kind"),
      name: stringAt(owner, "name"),
    })),
    managers: [...new Set(listAt(object, "metadata.managedFields").map((entry) => stringAt(entry, "manager")))],
  });
}

async function sweep(context: CollectContext, served: ApiResource): Promise<void> {
  const resource = resourceName(served);
  const counts = new Map<string, Row<"finalizerCounts">>();
  let others = 0;
  const visit = (object: KubeObject): void => {
    if (!object.metadata.finalizers && !object.metadata.deletionTimestamp) return;
    const finalizers = stringsAt(object.metadata, "finalizers");
    const isDeleting = Boolean(object.metadata.deletionTimestamp);
    for (const finalizer of finalizers) {
      const { count = 0, deleting = 0 } = counts.get(finalizer) ?? {};
      counts.set(finalizer, {
        resource,
        kind: served.kind,
        finalizer,
        count: count + 1,
        deleting: deleting + Number(isDeleting),
      });
    }
    if (isDeleting) context.addRow("deleting", rowOf(object, resource, finalizers));
    else if (finalizers.length > 0 && ++others <= MAX_NOT_DELETING_PER_KIND)
      context.addRow("finalized", rowOf(object, resource, finalizers));
  };
  const onlyWith = ["finalizers", "deletionTimestamp"];
  await context.scan(resource, visit, { metadataOnly: true, onlyWith, priority: PRIORITY.sweep });
  for (const row of counts.values()) context.addRow("finalizerCounts", row);
  if (others > MAX_NOT_DELETING_PER_KIND)
    context.addCut({
      what: "finalizers",
      message: `listed ${MAX_NOT_DELETING_PER_KIND} of ${others} ${resource} that have one and are not being deleted`,
    });
}

export const finalizers: Collector = {
  name: "finalizers",
  description: "the finalizers of every kind, and every object that is being deleted",
  async collect(context) {
    await Promise.all(context.discovery.resources.filter(isSwept).map((resource) => sweep(context, resource)));
  },
};
