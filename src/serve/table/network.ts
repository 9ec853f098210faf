import { pairsAt, textAt } from "../../kube/describe/values.ts";
import { type KubeObject, listAt, stringAt, stringsAt } from "../../kube/objects.ts";
import { AGE, type Column, column, NAME, NONE, outlined, pluck, text, wide } from "./column.ts";
import { selectorColumn } from "./workloads.ts";

const SHOWN = 3;

function abridged(items: string[], fallback: string): string {
  const more = items.length > SHOWN ? ` + ${items.length - SHOWN} more...` : "";
  return `${items.slice(0, SHOWN).join(",") || fallback}${more}`;
}

function externalAddressesOf(service: KubeObject): string {
  const type = stringAt(service, "spec.type");
  if (type === "ExternalName") return stringAt(service, "spec.externalName");
  const balancers = listAt(service, "status.loadBalancer.ingress").map(
    (ingress) => stringAt(ingress, "ip") || stringAt(ingress, "hostname"),
  );
  const addresses = [...balancers.sort(), ...stringsAt(service, "spec.externalIPs")];
  return addresses.join(",") || (type === "LoadBalancer" ? "<pending>" : NONE);
}

function portsOf(service: KubeObject): string {
  const joined = (parts: string[], separator: string): string => parts.filter(Boolean).join(separator);
  const ports = listAt(service, "spec.ports").map((port) =>
    joined([joined([textAt(port, "port"), textAt(port, "nodePort")], ":"), textAt(port, "protocol")], "/"),
  );
  return ports.join(",") || NONE;
}

function endpointsOf(endpoints: KubeObject): string {
  const all = listAt(endpoints, "subsets").flatMap((subset) => {
    const [addresses, ports] = [pluck(subset, "addresses", "ip"), pluck(subset, "ports", "port")];
    if (ports.length === 0) return addresses;
    return ports.flatMap((port) => addresses.map((ip) => `${ip.includes(":") ? `[${ip}]` : ip}:${port}`));
  });
  return abridged(all, listAt(endpoints, "subsets").length > 0 ? "" : NONE);
}

function sliceAddressesOf(slice: KubeObject): string[] {
  return listAt(slice, "endpoints").flatMap((endpoint) => stringsAt(endpoint, "addresses"));
}

export const NETWORK_COLUMNS: Record<string, Column[]> = {
  services: [
    NAME,
    text("Type", "spec.type"),
    text("Cluster-IP", "spec.clusterIP", NONE),
    column("External-IP", externalAddressesOf),
    outlined(column("Port(s)", portsOf)),
    AGE,
    ...wide(column("Selector", (service) => pairsAt(service, "spec.selector").join(",") || NONE)),
  ],
  endpoints: [NAME, column("Endpoints", endpointsOf), AGE],
  "endpointslices.discovery.k8s.io": [
    NAME,
    text("AddressType", "addressType"),
    column("Ports", (slice) => abridged(pluck(slice, "ports", "port"), "<unset>")),
    column("Endpoints", (slice) => abridged(sliceAddressesOf(slice), "<unset>")),
    AGE,
  ],
  "networkpolicies.networking.k8s.io": [NAME, selectorColumn("Pod-Selector", "spec.podSelector"), AGE],
};
