// The stand-in's discovery documents, aggregated and legacy.
import { groupOf } from "../../../src/kube/objects.ts";
import { servedAt, type Catalog } from "./catalog.ts";
import { json, type Reply } from "./replies.ts";

const VERBS = ["get", "list"];
const SHORT_NAMES: Record<string, string[]> = {
  Pod: ["po"],
  Service: ["svc"],
  ConfigMap: ["cm"],
  Namespace: ["ns"],
  Deployment: ["deploy"],
  CustomResourceDefinition: ["crd"],
  NetworkPolicy: ["netpol"],
};

/** The core group, or all the others. */
function groupsOf({ resources, unavailable }: Catalog, core: boolean) {
  const apiVersions = [...new Set([...resources.map(({ apiVersion }) => apiVersion), ...unavailable])];
  return [...new Set(apiVersions.map(groupOf))]
    .filter((name) => (name === "") === core)
    .map((name) => ({ name, apiVersions: apiVersions.filter((apiVersion) => groupOf(apiVersion) === name).sort() }));
}

function aggregatedVersion(catalog: Catalog, apiVersion: string) {
  const version = apiVersion.split("/").at(-1);
  if (catalog.unavailable.includes(apiVersion)) return { version, freshness: "Stale" };
  const resources = servedAt(catalog, apiVersion).map(({ kind, plural, namespaced }) => ({
    resource: plural,
    singularResource: kind.toLowerCase(),
    responseKind: { group: groupOf(apiVersion), version, kind },
    scope: namespaced ? "Namespaced" : "Cluster",
    verbs: VERBS,
    shortNames: SHORT_NAMES[kind],
  }));
  return { version, freshness: "Current", resources };
}

export function aggregatedDiscovery(catalog: Catalog, core: boolean): Reply {
  const items = groupsOf(catalog, core).map(({ name, apiVersions }) => ({
    metadata: { name },
    versions: apiVersions.map((apiVersion) => aggregatedVersion(catalog, apiVersion)),
  }));
  const body = { kind: "APIGroupDiscoveryList", apiVersion: "apidiscovery.k8s.io/v2", metadata: {}, items };
  return json(body, 200, "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList");
}

export function legacyDiscovery(catalog: Catalog, core: boolean): Reply {
  if (core) return json({ kind: "APIVersions", versions: ["v1"] });
  const groups = groupsOf(catalog, core).map(({ name, apiVersions }) => {
    const versions = apiVersions.map((groupVersion) => ({ groupVersion, version: groupVersion.split("/")[1] }));
    return { name, versions, preferredVersion: versions[0] };
  });
  return json({ kind: "APIGroupList", apiVersion: "v1", groups });
}

export function resourceList(catalog: Catalog, groupVersion: string): Reply {
  const resources = servedAt(catalog, groupVersion).map(({ kind, plural, namespaced }) => ({
    name: plural,
    singularName: kind.toLowerCase(),
    kind,
    namespaced,
    verbs: VERBS,
    shortNames: SHORT_NAMES[kind],
  }));
  return json({ kind: "APIResourceList", apiVersion: "v1", groupVersion, resources });
}
