import type { CollectContext } from "../../src/collect/collector.ts";
import { type SystemRole, systemRoleOf } from "../../src/kube/components.ts";
import { type KubeObject, type ObjectRef, refOf } from "../../src/kube/objects.ts";
import { fetchAll, workloads } from "./workloads.ts";

/** Keeps the workloads that have one of these roles, and the ConfigMaps beside them that `isSetting` accepts. */
export async function keepSystemComponents(
  context: CollectContext,
  roles: SystemRole[],
  isSetting: (name: string) => boolean,
): Promise<KubeObject[]> {
  const candidates: ObjectRef[] = [];
  const visit = (configMap: KubeObject): void => {
    if (isSetting(configMap.metadata.name)) candidates.push(refOf(configMap));
  };
  const [{ system }] = await Promise.all([
    context.once(workloads),
    context.scan("configmaps", visit, { metadataOnly: true }),
  ]);
  const components = system.filter((workload) => roles.some((role) => role === systemRoleOf(workload)));
  const homes = new Set(["kube-system", ...components.map(({ metadata }) => metadata.namespace)]);
  const settings = await fetchAll(
    context,
    candidates.filter(({ namespace }) => homes.has(namespace)),
  );
  [...components, ...settings].forEach(context.keep);
  return components;
}
