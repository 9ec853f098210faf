import { type KubeObject, labelsOf, listAt, type ObjectRef, stringAt, stringsAt, valueAt } from "./objects.ts";

/** The Service that an EndpointSlice or an Endpoints object belongs to. */
export function serviceOfEndpoints(endpoints: KubeObject): ObjectRef {
  const { namespace, name } = endpoints.metadata;
  return { kind: "Service", namespace, name: labelsOf(endpoints)["kubernetes.io/service-name"] ?? name };
}

export function readyAddressesOf(endpoints: KubeObject): string[] {
  return [
    ...listAt(endpoints, "endpoints")
      .filter((endpoint) => valueAt(endpoint, "conditions.ready") !== false)
      .flatMap((endpoint) => stringsAt(endpoint, "addresses")),
    ...listAt(endpoints, "subsets").flatMap((subset) =>
      listAt(subset, "addresses").map((address) => stringAt(address, "ip")),
    ),
  ];
}

export function awaitsLoadBalancer(service: KubeObject): boolean {
  return (
    stringAt(service, "spec.type") === "LoadBalancer" && listAt(service, "status.loadBalancer.ingress").length === 0
  );
}

/** The Service named by a webhook's `clientConfig`, a CRD's conversion or an APIService's `spec`. */
export function backingServiceOf(config: unknown): ObjectRef | undefined {
  const name = stringAt(config, "service.name");
  return name ? { kind: "Service", namespace: stringAt(config, "service.namespace"), name } : undefined;
}
