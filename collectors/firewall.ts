import type { CollectContext, Collector } from "../src/collect/collector.ts";
import { isNetworkSetting } from "../src/kube/components.ts";
import { POLICY_RESOURCES } from "../src/kube/policy-kinds.ts";
import { backingServices, endpointsResource, keepServices } from "./shared/services.ts";
import { keepSystemComponents } from "./shared/settings.ts";
import { fluxNamespaces } from "./shared/workloads.ts";

async function keepFluxServices(context: CollectContext): Promise<void> {
  const namespaces = await context.once(fluxNamespaces);
  const resources = ["services", endpointsResource(context)];
  await Promise.all(
    namespaces.flatMap((namespace) => resources.map((resource) => context.list(resource, context.keep, { namespace }))),
  );
}

export const firewall: Collector = {
  name: "firewall",
  description:
    "network policies, webhooks, the API server's and Flux's Services, and kube-proxy, CNI and tunnel settings",
  async collect(context) {
    await Promise.all([
      ...POLICY_RESOURCES.map((resource) => context.keepAll(resource)),
      keepServices(context, [{ namespace: "default", name: "kubernetes" }]),
      keepFluxServices(context),
      context.once(backingServices),
      keepSystemComponents(context, ["service-proxy", "network", "tunnel"], isNetworkSetting),
    ]);
  },
};
