// The lookups and connections that a stand-in's controllers need, and no others.
import { isIP } from "node:net";
import { type Controller, watches } from "../flux/controllers.ts";
import { type Address, endpointsOf, proxyOf, siblingAddresses } from "../flux/endpoints.ts";
import { componentFor, isUnsettled } from "../flux/kinds.ts";
import { bypassesProxy } from "../kube/no-proxy.ts";
import { type KubeObject, listAt, numberAt, stringAt, stringsAt, valueAt } from "../kube/objects.ts";
import { containersOf } from "../kube/workloads.ts";
import { type Check, OWN_API_ADDRESS, OWN_API_NAME } from "./check.ts";
import { isPermittedName, permittedAddress } from "./off-limits.ts";
import type { Replica, StandIn } from "./stand-ins.ts";
import type { Surroundings } from "./surroundings.ts";

/** With these, the longest report still fits the 4 KiB of a termination message. */
export const MAX_HOSTS = 20;
export const MAX_DNS_PODS = 6;

const URL_FIELDS = ["spec.url", "spec.endpoint", "spec.chart.repository", "spec.chart.git"];
const PROXY_VARIABLE = /^(https?|all)_proxy$/i;

type Need = Pick<Check, "target"> & Pick<Address, "host" | "port">;
/** Why a need is left out. It names no host, since that may be a piece of a password. */
type Omission = { reason: string };

/** Where a password holds a slash, what looks like the host is a piece of the credentials. */
function hasUnclearHost(url: string): boolean {
  const rest = url.trim().replace(/^[a-z][a-z0-9+]*:\/\//i, "");
  const [authority = ""] = rest.split(/[/?#]/, 1);
  return rest.includes("@", authority.length) || /[^\w.:[\]~-]/.test(authority.slice(authority.lastIndexOf("@") + 1));
}

function clusterNeeds(controller: Controller, { controllers }: Surroundings): Need[] {
  const { env } = controller;
  const api = env.get("KUBERNETES_SERVICE_HOST")?.toLowerCase() || OWN_API_ADDRESS;
  const siblings = siblingAddresses(controller, controllers).filter(
    ({ declaredBy, flag }) => !hasUnclearHost(declaredBy.flags.get(flag) ?? ""),
  );
  return [
    { target: "api", host: api, port: Number(env.get("KUBERNETES_SERVICE_PORT") || 443) },
    ...siblings.map(({ target, address: { host, port } }) => ({ target, host, port })),
  ];
}

function hasHiddenProxy({ container, hasEnvFrom }: Controller): boolean {
  const isHidden = (variable: unknown): boolean =>
    PROXY_VARIABLE.test(stringAt(variable, "name")) && valueAt(variable, "valueFrom") !== undefined;
  return hasEnvFrom || listAt(container, "env").some(isHidden);
}

function routeTo(endpoint: Address, controller: Controller): Need | Omission {
  const proxy = proxyOf(controller, endpoint.scheme);
  if (!proxy && hasHiddenProxy(controller)) return { reason: "a ConfigMap or Secret may give the controller a proxy" };
  if (!proxy || bypassesProxy(proxy.noProxy, endpoint.host, endpoint.port))
    return { target: "outside", host: endpoint.host, port: endpoint.port };
  if (hasUnclearHost(controller.env.get(proxy.variable) ?? "")) return { reason: "the proxy's URL is malformed" };
  return { target: "proxy", host: proxy.address.host, port: proxy.address.port };
}

function outsideNeeds(controller: Controller, { objects }: Surroundings): (Need | Omission)[] {
  // A notification provider is no source, and its host may be the secret.
  if (controller.component === "notification-controller") return [];
  const routes = (urls: string[], endpoints: Address[], hasOwnProxy = false): (Need | Omission)[] =>
    endpoints.map((endpoint) => {
      if (urls.some(hasUnclearHost)) return { reason: "the URL is malformed" };
      return hasOwnProxy ? { reason: "a Secret names the proxy" } : routeTo(endpoint, controller);
    });
  const sources = objects
    .filter((object) => componentFor(object) === controller.component && watches(controller, object))
    .sort((a, b) => Number(isUnsettled(b)) - Number(isUnsettled(a)));
  return [
    ...routes([controller.flags.get("git-url") ?? ""], endpointsOf([], [controller])),
    ...sources.flatMap((source) =>
      routes(
        URL_FIELDS.map((field) => stringAt(source, field)),
        endpointsOf([source], []),
        valueAt(source, "spec.proxySecretRef") !== undefined,
      ),
    ),
  ];
}

/** A Service is dialled by its ClusterIP, so that a DNS failure hides nothing else. */
function clusterIpOf(host: string, home: string, { services }: Surroundings): string | undefined {
  const [, name, namespace = home] = /^([^.]+)(?:\.([^.]+)(?:\.svc(?:\..*)?)?)?$/.exec(host) ?? [];
  const found = services.find((service) => service.name === name && service.namespace === namespace);
  return permittedAddress(found?.clusterIP ?? "");
}

function checkOf(need: Need, { pod, controller }: Replica, surroundings: Surroundings): Check | Omission {
  const { host, port } = need;
  const refusal = { reason: "the host is local, a metadata service or no valid name" };
  if (!Number.isInteger(port) || port < 1 || port > 65_535) return { reason: "the port is not valid" };
  if (host === OWN_API_ADDRESS) return { ...need, address: host };
  const alias = listAt(pod, "spec.hostAliases").find((entry) => stringsAt(entry, "hostnames").includes(host));
  if (alias || isIP(host)) {
    const address = permittedAddress(alias ? stringAt(alias, "ip") : host);
    return address ? { ...need, address } : refusal;
  }
  if (!isPermittedName(host)) return refusal;
  return { ...need, name: host, address: clusterIpOf(host, controller.namespace, surroundings) };
}

function dnsServerOf(pod: KubeObject): NonNullable<Check["dnsPod"]>[] {
  // OpenShift's DNS pods listen on 5353.
  const declared = containersOf(pod)
    .flatMap((container) => listAt(container, "ports"))
    .find((port) => stringAt(port, "name") === "dns");
  const host = permittedAddress(stringAt(pod, "status.podIP"));
  return host ? [{ host, port: numberAt(declared, "containerPort") ?? 53 }] : [];
}

/** The API Service's name through the pod's own resolver; that and one outside name through each DNS pod. */
function dnsChecks(hosts: Check[], servers: Check["dnsPod"][]): Check[] {
  const inside: Check = { target: "api", host: OWN_API_NAME, name: OWN_API_NAME };
  const outside = hosts
    .filter(({ target, name, address }) => (target === "outside" || target === "proxy") && name && !address)
    .slice(0, 1)
    .map(({ target, host, name }) => ({ target, host, name }));
  return [inside, ...servers.flatMap((dnsPod) => [inside, ...outside].map((check) => ({ ...check, dnsPod })))];
}

/** `omissions` has a sentence for each reason why something is left out. */
export function checksOf(
  { model, replicas }: StandIn,
  surroundings: Surroundings,
): { checks: Check[]; omissions: string[] } {
  const needs = [
    ...replicas.flatMap(({ controller }) => clusterNeeds(controller, surroundings)),
    ...replicas.flatMap(({ controller }) => outsideNeeds(controller, surroundings)),
  ];
  const distinct = [...new Map(needs.map((need) => [JSON.stringify(need), need])).values()];
  const planned = distinct.map((need) => ("reason" in need ? need : checkOf(need, model, surroundings)));
  const hosts = planned.flatMap((entry) => ("reason" in entry ? [] : [entry]));
  const reasons = new Set(planned.flatMap((entry) => ("reason" in entry ? [entry.reason] : [])));
  const usesClusterDns = !/^(Default|None)$/.test(stringAt(model.pod, "spec.dnsPolicy"));
  const servers = usesClusterDns ? surroundings.dnsPods.flatMap(dnsServerOf) : [];
  const kept = hosts.slice(0, MAX_HOSTS);
  return {
    checks: [...dnsChecks(kept, servers.slice(0, MAX_DNS_PODS)), ...kept],
    omissions: [
      ...[...reasons].map((reason) => `left out hosts where ${reason}`),
      ...(hosts.length > MAX_HOSTS
        ? [`tried ${MAX_HOSTS} of ${hosts.length} hosts, those of failing sources first`]
        : []),
      ...(servers.length > MAX_DNS_PODS ? [`asked ${MAX_DNS_PODS} of ${servers.length} DNS pods`] : []),
    ],
  };
}
