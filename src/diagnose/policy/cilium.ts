import { type KubeObject, listAt, numberAt, stringAt, stringsAt, valueAt } from "../../kube/objects.ts";
import { matchesPeer, namesHost, type Reading, selectsPod } from "./cilium-peers.ts";
import { matchesHost } from "./host-pattern.ts";
import { type Effect, KUBERNETES_ORDER, type Rule, type Side, type Traffic } from "./model.ts";
import { isPort } from "./ports.ts";
import { every, not, some, someIfAny, type Truth } from "./truth.ts";

interface Spec {
  policy: KubeObject;
  spec: unknown;
  applies: Truth;
}

function matchesPort(entry: unknown, traffic: Traffic): boolean {
  const port = valueAt(entry, "port") || 0;
  return (
    ["", "ANY", traffic.protocol].includes(stringAt(entry, "protocol").toUpperCase()) &&
    (port === 0 || port === "0" || isPort(traffic, port, numberAt(entry, "endPort")))
  );
}

function matchesPortRule(portRule: unknown, traffic: Traffic): Truth {
  const { destination } = traffic;
  return every([
    someIfAny(listAt(portRule, "ports"), (entry) => matchesPort(entry, traffic)),
    someIfAny(
      stringsAt(portRule, "serverNames"),
      (name) => destination.type === "outside" && matchesHost(name, destination.host),
    ),
    listAt(portRule, "rules.http").every((http) => JSON.stringify(http) === "{}") || {
      turnsOn: "the HTTP requests that a rule lets through",
    },
  ]);
}

function matches(rule: unknown, reading: Reading): Truth {
  const portRules = listAt(rule, "toPorts");
  if (portRules.length === 0 && listAt(rule, "icmps").length > 0) return false;
  // Ports alone are open to any peer, whereas an empty rule matches nothing.
  return every([
    someIfAny(portRules, (portRule) => matchesPortRule(portRule, reading.traffic)),
    matchesPeer(rule, reading) ?? portRules.length > 0,
  ]);
}

function seesLookup(specs: Spec[], { peer }: Traffic): Truth {
  const inspects = (spec: unknown): boolean =>
    listAt(spec, "egress")
      .flatMap((rule) => listAt(rule, "toPorts"))
      .flatMap((portRule) => listAt(portRule, "rules.dns"))
      .some((entry) => peer.type === "outside" && namesHost(entry, peer.host));
  return some(specs.map(({ spec, applies }) => inspects(spec) && applies));
}

/** `toRequires` and `fromRequires` narrow every other rule, and Cilium has since dropped them. */
function unmetRequirement(rule: unknown, { side, traffic: { peer } }: Reading): Truth {
  const required = listAt(rule, side.direction === "egress" ? "toRequires" : "fromRequires");
  return (
    peer.type === "pod" &&
    every([not(every(required.map((selector) => selectsPod(selector, peer, side)))), { turnsOn: "a `requires` rule" }])
  );
}

/** All of a pod's policies are read together, since a `toFQDNs` rule in one rests on a DNS rule in any. */
export function ciliumEffects(policies: readonly KubeObject[], side: Side): Effect[] {
  const { direction, pod } = side;
  const specs = policies
    .flatMap((policy) => [policy.spec, ...listAt(policy, "specs")].map((spec) => ({ policy, spec })))
    .map(({ policy, spec }): Spec => {
      const selector = valueAt(spec, "endpointSelector");
      return { policy, spec, applies: Boolean(selector) && selectsPod(selector, pod, side) };
    })
    .filter(({ applies }) => applies);

  const lookups = new WeakMap<Traffic, Truth>();
  return specs.flatMap(({ policy, spec, applies }): Effect[] => {
    const [allows, denies] = [listAt(spec, direction), listAt(spec, `${direction}Deny`)];
    const isolates = allows.length + denies.length > 0 && valueAt(spec, `enableDefaultDeny.${direction}`) !== false;
    const read = (rules: unknown[], action: Rule["action"], test: typeof matches, traffic: Traffic): Rule[] => {
      const isSeen = lookups.get(traffic) ?? seesLookup(specs, traffic);
      lookups.set(traffic, isSeen);
      const reading = { side, traffic, namespace: policy.metadata.namespace, seesLookup: isSeen };
      return rules.map((rule) => ({ action, matches: test(rule, reading) }));
    };
    const common = { policy, tier: "default", applies } as const;
    return [
      {
        ...common,
        order: -Number.MAX_VALUE,
        isolates: false,
        rules: (traffic) => [
          ...read(denies, "deny", matches, traffic),
          ...read(allows, "deny", unmetRequirement, traffic),
        ],
      },
      { ...common, order: KUBERNETES_ORDER, isolates, rules: (traffic) => read(allows, "allow", matches, traffic) },
    ];
  });
}
