// The hosts outside Flux that its controllers must reach.
import { type KubeObject, type ObjectRef, refOf, stringAt, valueAt } from "../kube/objects.ts";
import { type Controller, downloadsArtifacts } from "./controllers.ts";
import { type Component, componentFor, isSuspended } from "./kinds.ts";

export interface Address {
  scheme: string;
  host: string;
  port: number;
}

export interface Endpoint extends Address {
  component: Component;
  neededBy: ObjectRef;
}

const DEFAULT_PORTS: Record<string, number> = { ssh: 22, git: 9418, http: 80, socks5: 1080, nats: 4222 };

/** Reads a URL, an image name or Git's `user@host:path`. Not `new URL`, which refuses a masked password's brackets. */
export function parseAddress(text: string, defaultScheme = "https"): Address | undefined {
  const [, written, authority = ""] = /^(?:([a-z][a-z0-9+]*):\/\/)?([^/?#\s]*)/i.exec(text.trim()) ?? [];
  const [, host, port] =
    /^(\[[0-9a-f:]+\]|[a-z0-9_][\w.-]*)(?::(\d{1,5})$)?/i.exec(authority.slice(authority.lastIndexOf("@") + 1)) ?? [];
  if (!host) return undefined;
  const scheme =
    written?.toLowerCase() ?? (authority.includes("@") && defaultScheme === "https" ? "ssh" : defaultScheme);
  return {
    scheme,
    host: host.replace(/^\[|\]$/g, "").toLowerCase(),
    port: Number(port ?? DEFAULT_PORTS[scheme] ?? 443),
  };
}

export function formatAddress({ host, port }: { host: string; port?: number }): string {
  if (port === undefined) return host;
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

/** An image name without a registry is on Docker Hub. */
export function registryOf(image: string): string {
  const [first = "", ...rest] = image.split("/");
  return rest.length > 0 && /[.:]|^localhost$/.test(first) ? first : "index.docker.io";
}

/** The remote end of a source, an image repository or a notification provider. */
export function addressOf(object: KubeObject): Address | undefined {
  const image = object.kind === "ImageRepository" && stringAt(object, "spec.image");
  const fields = ["spec.url", "spec.endpoint", "spec.address", "spec.chart.repository", "spec.chart.git"];
  const text = image ? registryOf(image) : fields.map((field) => stringAt(object, field)).find(Boolean);
  const scheme = valueAt(object, "spec.insecure") === true ? "http" : "https";
  return text ? parseAddress(text.replace(/^oci:\/\//, ""), scheme) : undefined;
}

export function endpointsOf(objects: readonly KubeObject[], controllers: readonly Controller[]): Endpoint[] {
  const ofObjects = objects.flatMap((object) => {
    const [address, component] = [addressOf(object), componentFor(object)];
    return address && component && !isSuspended(object) ? [{ ...address, component, neededBy: refOf(object) }] : [];
  });
  const ofDaemons = controllers.flatMap(({ component, flags, workload }) => {
    const address = parseAddress(flags.get("git-url") ?? "");
    return address ? [{ ...address, component, neededBy: refOf(workload) }] : [];
  });
  return [...ofObjects, ...ofDaemons];
}

export interface ProxySetting {
  /** The variable that holds the proxy, and the one that holds its exceptions, in the letter case that Go reads. */
  variable: string;
  noProxyVariable: string;
  address: Address;
  noProxy: string;
}

/** The proxy that Go takes from a controller's environment for a scheme. Upper case wins over lower case. */
export function proxyOf({ env }: Controller, scheme: string): ProxySetting | undefined {
  const firstSet = (name: string): string =>
    !env.get(name) && env.get(name.toLowerCase()) ? name.toLowerCase() : name;
  const variable = firstSet(`${scheme === "ssh" ? "ALL" : scheme.toUpperCase()}_PROXY`);
  const address = parseAddress(env.get(variable) ?? "", "http");
  const noProxyVariable = firstSet("NO_PROXY");
  return address && { variable, noProxyVariable, address, noProxy: env.get(noProxyVariable) ?? "" };
}

export interface SiblingAddress {
  target: "source" | "notification";
  address: Address;
  /** The flag that gives it, and whose flag that is. */
  flag: string;
  declaredBy: Controller;
}

/** The other controllers that this one calls, as its own flags and source-controller's name them. */
export function siblingAddresses(controller: Controller, all: readonly Controller[]): SiblingAddress[] {
  const advertisers = all.filter(
    ({ component, namespace }) =>
      downloadsArtifacts(controller) && component === "source-controller" && namespace === controller.namespace,
  );
  const declared = [
    ...advertisers.map((declaredBy) => ({ target: "source", flag: "storage-adv-addr", declaredBy }) as const),
    { target: "notification", flag: "events-addr", declaredBy: controller } as const,
  ];
  return declared.flatMap((entry) => {
    const address = parseAddress(entry.declaredBy.flags.get(entry.flag) ?? "", "http");
    return address ? [{ ...entry, address }] : [];
  });
}
