// AdminNetworkPolicy, BaselineAdminNetworkPolicy and their successor, ClusterNetworkPolicy.
import { type KubeObject, listAt, numberAt, stringAt, stringsAt, valueAt } from "../../kube/objects.ts";
import { requirementsOf } from "../../kube/selectors.ts";
import { isInBlock, isNode } from "./addresses.ts";
import { matchesHost } from "./host-pattern.ts";
import { isSelected } from "./labels.ts";
import type { Effect, End, Rule, Side, Traffic } from "./model.ts";
import { isPort } from "./ports.ts";
import { every, some, someIfAny, type Truth } from "./truth.ts";

const ACTIONS = new Map<string, Rule["action"]>([
  ["Allow", "allow"],
  ["Accept", "allow"],
  ["Deny", "deny"],
  ["Pass", "pass"],
]);

function selectsPod(entry: unknown, end: End): Truth {
  const [namespaces, pods] = [valueAt(entry, "namespaces"), valueAt(entry, "pods")];
  if (end.type !== "pod" || !(namespaces || pods)) return false;
  // The first releases nested the selector, and could compare a namespace with the subject's.
  const outer = namespaces ?? valueAt(pods, "namespaces") ?? pods;
  if (valueAt(outer, "sameLabels") || valueAt(outer, "notSameLabels")) return { turnsOn: "a `sameLabels` rule" };
  return every([
    isSelected(end.namespaceLabels, valueAt(outer, "namespaceSelector") ?? outer),
    isSelected(end.labels, valueAt(pods, "podSelector")),
  ]);
}

function matchesPeer(entry: unknown, traffic: Traffic): Truth {
  const { peer } = traffic;
  const nodes = valueAt(entry, "nodes");
  return some([
    selectsPod(entry, peer),
    Boolean(nodes) && every([isNode(peer), requirementsOf(nodes).length === 0 || { turnsOn: "the node's labels" }]),
    ...stringsAt(entry, "networks").map((cidr) => isInBlock(peer, traffic, cidr)),
    ...stringsAt(entry, "domainNames").map(
      (pattern) => peer.type === "outside" && matchesHost(pattern.replace(/^\*\./, "**."), peer.host),
    ),
  ]);
}

function matchesPort(entry: unknown, traffic: Traffic): boolean {
  const name = stringAt(entry, "namedPort") || stringAt(entry, "destinationNamedPort");
  if (name) return name === traffic.portName;
  const older = valueAt(entry, "portNumber") ?? valueAt(entry, "portRange");
  if (older)
    return (
      (stringAt(older, "protocol") || "TCP") === traffic.protocol &&
      isPort(traffic, valueAt(older, "port") ?? valueAt(older, "start"), numberAt(older, "end"))
    );
  const protocol = valueAt(entry, traffic.protocol.toLowerCase());
  const port = valueAt(protocol, "destinationPort");
  if (!port) return Boolean(protocol);
  return isPort(traffic, valueAt(port, "number") ?? valueAt(port, "range.start"), numberAt(port, "range.end"));
}

export function adminEffects(policy: KubeObject, { pod, direction }: Side): Effect[] {
  const read = (rule: unknown, traffic: Traffic): Rule[] => {
    const action = ACTIONS.get(stringAt(rule, "action"));
    const matches = every([
      someIfAny([...listAt(rule, "ports"), ...listAt(rule, "protocols")], (entry) => matchesPort(entry, traffic)),
      some(listAt(rule, direction === "egress" ? "to" : "from").map((entry) => matchesPeer(entry, traffic))),
    ]);
    return action ? [{ action, matches }] : [];
  };
  const isBaseline = policy.kind === "BaselineAdminNetworkPolicy" || stringAt(policy, "spec.tier") === "Baseline";
  return [
    {
      policy,
      tier: isBaseline ? "baseline" : "admin",
      order: numberAt(policy, "spec.priority") ?? Number.MAX_VALUE,
      applies: selectsPod(valueAt(policy, "spec.subject"), pod),
      isolates: false,
      rules: (traffic) => listAt(policy.spec, direction).flatMap((rule) => read(rule, traffic)),
    },
  ];
}
