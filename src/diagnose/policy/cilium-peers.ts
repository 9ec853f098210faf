// Whom a Cilium rule is about: endpoints, entities, ranges, names and Services.
import { listAt, stringAt, stringMapAt, stringsAt, valueAt } from "../../kube/objects.ts";
import { type Requirement, requirementsOf, satisfies } from "../../kube/selectors.ts";
import { isKnownByAddress, isNode, isPeerInBlock } from "./addresses.ts";
import { matchesHost } from "./host-pattern.ts";
import { isSelected, meets } from "./labels.ts";
import type { End, PodEnd, Side, Traffic } from "./model.ts";
import { every, not, some, type Truth } from "./truth.ts";

const NAMESPACE = "io.kubernetes.pod.namespace";
const NAMESPACE_LABEL = "io.cilium.k8s.namespace.labels.";
const SERVICE_ACCOUNT = "io.cilium.k8s.policy.serviceaccount";
const CLUSTER = "io.cilium.k8s.policy.cluster";
const RESERVED = "reserved:";

/** What a rule is read with. */
export interface Reading {
  side: Side;
  traffic: Traffic;
  /** The policy's; absent for a cluster-wide one. */
  namespace: string | undefined;
  /** Whether Cilium sees the pod look the peer's name up, which is how it learns the addresses behind a name. */
  seesLookup: Truth;
}

function requirementsIn(selector: unknown): Requirement[] {
  return requirementsOf(selector).map((each) => ({ ...each, key: each.key.replace(/^(k8s|any):/, "") }));
}

function podMeets(pod: PodEnd, requirement: Requirement, { cilium }: Side): Truth {
  const { key } = requirement;
  const given = (value: string | undefined, turnsOn: string): Truth =>
    value === undefined ? { turnsOn } : satisfies({ [key]: value }, [requirement]);
  if (key === NAMESPACE) return satisfies({ [key]: pod.namespace }, [requirement]);
  if (key === SERVICE_ACCOUNT) return given(pod.serviceAccount, "the pod's service account");
  if (key === CLUSTER) return given(cilium?.clusterName, "Cilium's name for this cluster");
  if (key.startsWith(NAMESPACE_LABEL))
    return meets(pod.namespaceLabels, { ...requirement, key: key.slice(NAMESPACE_LABEL.length) });
  return meets(pod.labels, requirement);
}

export function selectsPod(selector: unknown, pod: PodEnd, side: Side): Truth {
  return every(requirementsIn(selector).map((requirement) => podMeets(pod, requirement, side)));
}

function isEntity(entity: string, peer: End): Truth {
  if (entity === "all") return true;
  if (entity === "cluster" || entity === "cluster-mesh") return peer.type !== "outside";
  if (entity === "kube-apiserver")
    return peer.type === "node" ? { turnsOn: "whether the node runs the API server" } : peer.type === "api-server";
  if (entity === "host" || entity === "remote-node")
    return every([isNode(peer), { turnsOn: "which node the pod runs on" }]);
  const family = peer.address?.includes(":") ? "world-ipv6" : "world-ipv4";
  return (entity === "world" || entity === family) && peer.type !== "pod" && not(isNode(peer));
}

function isAmongEntities(entities: string[], peer: End): Truth {
  const isAnyNode = entities.includes("host") && entities.includes("remote-node");
  return some([isAnyNode && isNode(peer), ...entities.map((entity) => isEntity(entity, peer))]);
}

function isEndpoint(selector: unknown, { side, traffic: { peer }, namespace }: Reading): Truth {
  const keys = requirementsIn(selector).map(({ key }) => key);
  if (peer.type !== "pod")
    return (
      keys.length > 0 &&
      every(keys.map((key) => key.startsWith(RESERVED) && isEntity(key.slice(RESERVED.length), peer)))
    );
  const namesNamespace = keys.some((key) => key === NAMESPACE || key.startsWith(NAMESPACE_LABEL));
  return (!namespace || namesNamespace || peer.namespace === namespace) && selectsPod(selector, peer, side);
}

function isInRangeSet(entry: unknown, { side, traffic }: Reading): Truth {
  const cidr = stringAt(entry, "cidr");
  if (cidr) return isPeerInBlock(side, traffic, cidr, stringsAt(entry, "except"));
  return every([isKnownByAddress(side, traffic.peer), { turnsOn: "the addresses in a CiliumCIDRGroup" }]);
}

export function namesHost(entry: unknown, host: string): boolean {
  return matchesHost(stringAt(entry, "matchName") || stringAt(entry, "matchPattern"), host);
}

function isBehindService(entry: unknown, { side, traffic, namespace: own }: Reading): Truth {
  const { peer } = traffic;
  const name = stringAt(entry, "k8sService.serviceName");
  const namespace = stringAt(entry, "k8sService.namespace") || stringAt(entry, "k8sServiceSelector.namespace");
  if (name === "kubernetes" && (namespace || "default") === "default")
    return peer.type === "api-server" && isKnownByAddress(side, peer);
  const unseen = { turnsOn: `what is behind ${name ? `the Service ${name}` : "the Services that a rule selects"}` };
  const service = side.snapshot.find({ kind: "Service", namespace: namespace || own, name });
  const matchLabels = stringMapAt(service, "spec.selector");
  const hasPods = Object.keys(matchLabels).length > 0;
  if (peer.type !== "pod") return !hasPods && unseen;
  if (namespace && namespace !== peer.namespace) return false;
  return hasPods ? peer.namespace === service?.metadata.namespace && isSelected(peer.labels, { matchLabels }) : unseen;
}

/** Undefined for a rule that has no field about peers. */
export function matchesPeer(rule: unknown, reading: Reading): Truth | undefined {
  const { side, traffic, seesLookup } = reading;
  const { peer } = traffic;
  const prefix = side.direction === "egress" ? "to" : "from";
  const tests: Record<string, (entry: unknown) => Truth> = {
    Endpoints: (selector) => isEndpoint(selector, reading),
    Entities: () => isAmongEntities(stringsAt(rule, `${prefix}Entities`), peer),
    CIDR: (cidr) => typeof cidr === "string" && isPeerInBlock(side, traffic, cidr),
    CIDRSet: (entry) => isInRangeSet(entry, reading),
    FQDNs: (entry) => peer.type === "outside" && namesHost(entry, peer.host) && seesLookup,
    Services: (entry) => isBehindService(entry, reading),
    Nodes: () => every([isNode(peer), { turnsOn: "the node's labels" }]),
    Groups: () => every([isKnownByAddress(side, peer), { turnsOn: "the addresses in a cloud provider's group" }]),
  };
  const given = Object.entries(tests).filter(([field]) => Array.isArray(valueAt(rule, prefix + field)));
  return given.length > 0 ? some(given.flatMap(([field, test]) => listAt(rule, prefix + field).map(test))) : undefined;
}
