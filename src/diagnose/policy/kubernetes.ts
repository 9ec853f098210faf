import { type KubeObject, listAt, numberAt, stringAt, stringsAt, valueAt } from "../../kube/objects.ts";
import { isPeerInBlock } from "./addresses.ts";
import { isSelected } from "./labels.ts";
import { type Direction, type Effect, KUBERNETES_ORDER, type Side, type Traffic } from "./model.ts";
import { isPort } from "./ports.ts";
import { every, someIfAny, type Truth } from "./truth.ts";

function governs(policy: KubeObject, direction: Direction): boolean {
  const types = stringsAt(policy, "spec.policyTypes");
  if (types.length > 0) return types.some((type) => type.toLowerCase() === direction);
  return direction === "ingress" || listAt(policy, "spec.egress").length > 0;
}

function matchesPort(entry: unknown, traffic: Traffic): boolean {
  const port = valueAt(entry, "port") ?? traffic.port;
  return (
    (stringAt(entry, "protocol") || "TCP") === traffic.protocol && isPort(traffic, port, numberAt(entry, "endPort"))
  );
}

function matchesPeer(entry: unknown, side: Side, traffic: Traffic): Truth {
  const block = valueAt(entry, "ipBlock");
  if (block) return isPeerInBlock(side, traffic, stringAt(block, "cidr"), stringsAt(block, "except"));
  const { peer } = traffic;
  const [pods, namespaces] = [valueAt(entry, "podSelector"), valueAt(entry, "namespaceSelector")];
  if (peer.type !== "pod" || !(pods || namespaces)) return false;
  return every([
    namespaces ? isSelected(peer.namespaceLabels, namespaces) : peer.namespace === side.pod.namespace,
    isSelected(peer.labels, pods),
  ]);
}

export function kubernetesEffects(policy: KubeObject, side: Side): Effect[] {
  const { direction, pod } = side;
  if (!governs(policy, direction)) return [];
  const matches = (rule: unknown, traffic: Traffic): Truth =>
    someIfAny(listAt(rule, "ports"), (entry) => matchesPort(entry, traffic)) &&
    someIfAny(listAt(rule, direction === "egress" ? "to" : "from"), (entry) => matchesPeer(entry, side, traffic));
  return [
    {
      policy,
      tier: "default",
      order: KUBERNETES_ORDER,
      applies: isSelected(pod.labels, valueAt(policy, "spec.podSelector")),
      isolates: true,
      rules: (traffic) =>
        listAt(policy.spec, direction).map((rule) => ({ action: "allow", matches: matches(rule, traffic) })),
    },
  ];
}
