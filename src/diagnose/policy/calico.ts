import {
  type KubeObject,
  labelsOf,
  listAt,
  numberAt,
  stringAt,
  stringMapAt,
  stringsAt,
  valueAt,
} from "../../kube/objects.ts";
import { isInBlock } from "./addresses.ts";
import { calicoSelects } from "./calico-selector.ts";
import { matchesHost } from "./host-pattern.ts";
import { isSelected, type Labels, withLabels } from "./labels.ts";
import type { Direction, Effect, End, PodEnd, Rule, Side, Traffic } from "./model.ts";
import { isPort } from "./ports.ts";
import { every, not, someIfAny, type Truth } from "./truth.ts";

const NAME = "projectcalico.org/name";
const PROTOCOL_NUMBERS = { TCP: 6, UDP: 17 };
const ACTIONS = ["allow", "deny", "pass"] as const;

interface Reading {
  side: Side;
  traffic: Traffic;
  /** The policy's; absent for a global one. */
  namespace: string | undefined;
  /** Remembers which of the policy's selectors pick a known pod. */
  aboutPods: Map<string, boolean>;
}

function endpointLabels({ labels, namespace, serviceAccount }: PodEnd): Labels {
  return withLabels(labels, {
    "projectcalico.org/namespace": namespace,
    "projectcalico.org/orchestrator": "k8s",
    ...(serviceAccount && { "projectcalico.org/serviceaccount": serviceAccount }),
  });
}

function selectsNamespace(selector: string, pod: PodEnd): Truth {
  return calicoSelects(selector, withLabels(pod.namespaceLabels, { [NAME]: pod.namespace }));
}

function selectsAccount(selector: string, names: string[], pod: PodEnd, { snapshot }: Side): Truth {
  if (!selector && names.length === 0) return true;
  const { serviceAccount: name, namespace } = pod;
  if (name === undefined) return { turnsOn: "the pod's service account" };
  const account = snapshot.find({ kind: "ServiceAccount", namespace, name });
  const rest = account ? undefined : { turnsOn: `the labels of the service account ${name}` };
  return (
    (names.length === 0 || names.includes(name)) &&
    calicoSelects(selector, { known: { ...labelsOf(account), [NAME]: name }, rest })
  );
}

/** Network sets and host endpoints are not collected. A selector that picks a known pod is taken to be about pods. */
function mayBeNetworkSet(selector: string, { side: { snapshot, pod }, aboutPods }: Reading): Truth {
  const picks = (labels: Labels): boolean => calicoSelects(selector, labels) === true;
  const isAboutPods =
    aboutPods.get(selector) ??
    (picks(endpointLabels(pod)) || snapshot.objects("pods").some((other) => picks({ known: labelsOf(other) })));
  aboutPods.set(selector, isAboutPods);
  return !isAboutPods && { turnsOn: "the network sets or host endpoints that a selector picks" };
}

function matchesSelectors(entity: unknown, end: End, reading: Reading): Truth {
  const { side, namespace } = reading;
  const selector = stringAt(entity, "selector");
  const notSelector = stringAt(entity, "notSelector");
  const namespaceSelector = stringAt(entity, "namespaceSelector");
  const accounts = valueAt(entity, "serviceAccounts");
  if (!selector && !notSelector && !namespaceSelector && !accounts) return true;
  if (end.type !== "pod") {
    if (accounts) return false;
    if (namespaceSelector.includes("global()")) return { turnsOn: "the global network sets or host endpoints" };
    return selector ? mayBeNetworkSet(selector, reading) : !namespace && !namespaceSelector;
  }
  const labels = endpointLabels(end);
  return every([
    namespaceSelector ? selectsNamespace(namespaceSelector, end) : !namespace || end.namespace === namespace,
    calicoSelects(selector, labels),
    !notSelector || not(calicoSelects(notSelector, labels)),
    selectsAccount(stringAt(accounts, "selector"), stringsAt(accounts, "names"), end, side),
  ]);
}

function matchesService(entity: unknown, end: End, { side, namespace: own }: Reading): Truth {
  const name = stringAt(entity, "services.name");
  const namespace = stringAt(entity, "services.namespace") || own;
  if (!name) return true;
  if (name === "kubernetes" && namespace === "default") return end.type === "api-server";
  const matchLabels = stringMapAt(side.snapshot.find({ kind: "Service", namespace, name }), "spec.selector");
  if (end.type === "pod" && end.namespace !== namespace) return false;
  if (Object.keys(matchLabels).length === 0 || end.type === "node")
    return { turnsOn: `what is behind the Service ${name}` };
  return end.type === "pod" && isSelected(end.labels, { matchLabels });
}

function matchesEntity(entity: unknown, end: End, reading: Reading): Truth {
  const [nets, notNets] = [stringsAt(entity, "nets"), stringsAt(entity, "notNets")];
  const ranges = nets.length === 0 && notNets.length > 0 ? ["0.0.0.0/0", "::/0"] : nets;
  return every([
    someIfAny(ranges, (cidr) => isInBlock(end, reading.traffic, cidr, notNets)),
    someIfAny(
      stringsAt(entity, "domains"),
      (pattern) => end.type === "outside" && matchesHost(pattern.replace(/^\*\./, "**."), end.host),
    ),
    matchesSelectors(entity, end, reading),
    matchesService(entity, end, reading),
  ]);
}

function matchesPorts(rule: unknown, traffic: Traffic): boolean {
  const isProtocol = (given: unknown): boolean =>
    given === PROTOCOL_NUMBERS[traffic.protocol] ||
    (typeof given === "string" && given.toUpperCase() === traffic.protocol);
  const isListed = (port: unknown): boolean => {
    const [start, end] = typeof port === "string" ? port.split(":") : [port];
    return isPort(traffic, start, Number(end) || undefined);
  };
  const ports = listAt(rule, "destination.ports");
  return (
    isProtocol(valueAt(rule, "protocol") ?? traffic.protocol) &&
    !isProtocol(valueAt(rule, "notProtocol")) &&
    (ports.length === 0 || ports.some(isListed)) &&
    !listAt(rule, "destination.notPorts").some(isListed)
  );
}

function matches(rule: unknown, reading: Reading): Truth {
  const { source, destination } = reading.traffic;
  return (
    matchesPorts(rule, reading.traffic) &&
    (numberAt(rule, "ipVersion") ?? 0) !== ((source.address ?? destination.address)?.includes(":") ? 4 : 6) &&
    every([
      matchesEntity(valueAt(rule, "source"), source, reading),
      matchesEntity(valueAt(rule, "destination"), destination, reading),
      listAt(rule, "source.ports").length + listAt(rule, "source.notPorts").length === 0 || {
        turnsOn: "the source port",
      },
      !valueAt(rule, "http") || { turnsOn: "the HTTP requests that a rule lets through" },
    ])
  );
}

function governs(spec: unknown, direction: Direction): boolean {
  // These two are for host endpoints only.
  if (valueAt(spec, "preDNAT") === true || valueAt(spec, "doNotTrack") === true) return false;
  const types = stringsAt(spec, "types");
  if (types.length > 0) return types.some((type) => type.toLowerCase() === direction);
  return listAt(spec, direction).length > 0 || (direction === "ingress" && listAt(spec, "egress").length === 0);
}

export function calicoEffects(policy: KubeObject, side: Side): Effect[] {
  const { spec, metadata } = policy;
  const { pod, direction } = side;
  if (!governs(spec, direction)) return [];
  const aboutPods = new Map<string, boolean>();
  const read = (rule: unknown, traffic: Traffic): Rule[] =>
    ACTIONS.filter((action) => action === stringAt(rule, "action").toLowerCase()).map((action) => ({
      action,
      matches: matches(rule, { side, traffic, namespace: metadata.namespace, aboutPods }),
    }));
  return [
    {
      policy,
      tier: (stringAt(spec, "tier") || "default") === "default" ? "default" : "custom",
      order: numberAt(spec, "order") ?? Number.MAX_VALUE,
      applies: every([
        calicoSelects(stringAt(spec, "selector"), endpointLabels(pod)),
        selectsNamespace(stringAt(spec, "namespaceSelector"), pod),
        selectsAccount(stringAt(spec, "serviceAccountSelector"), [], pod, side),
      ]),
      isolates: true,
      rules: (traffic) => listAt(spec, direction).flatMap((rule) => read(rule, traffic)),
    },
  ];
}
