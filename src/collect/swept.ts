import type { ApiResource } from "../kube/api.ts";
import { resourceName } from "../kube/resources.ts";

/** Leaves out views that are computed on request or repeat another kind: they hold no finalizer, and can be costly. */
export function isSwept(resource: ApiResource): boolean {
  const isView =
    resource.group.endsWith("metrics.k8s.io") ||
    ["events.events.k8s.io", "componentstatuses"].includes(resourceName(resource));
  return resource.verbs.includes("list") && !isView;
}
