import type { Snapshot } from "../bundle/snapshot.ts";
import type { ApiResource } from "../kube/api.ts";
import { sortedBy } from "../kube/describe/values.ts";
import { groupOf, keyOf, type KubeObject } from "../kube/objects.ts";
import { resourceName } from "../kube/resources.ts";
import { outlinesOf } from "./outlines.ts";

/** For a bundle whose discovery table was removed: what its objects tell of their kind. */
function inferredResource(name: string, [sample]: readonly KubeObject[]): ApiResource[] {
  if (!sample) return [];
  const { apiVersion, kind, metadata } = sample;
  const [plural = name] = name.split(".");
  const versions = apiVersion.split("/").slice(-1);
  const namespaced = Boolean(metadata.namespace);
  const verbs = ["get", "list", "watch"];
  return [{ group: groupOf(apiVersion), versions, kind, plural, namespaced, verbs, shortNames: [], categories: [] }];
}

/** The kinds that the cluster served, and what the bundle has of each. */
export class Catalog {
  readonly snapshot: Snapshot;
  readonly resources: ApiResource[];
  readonly #objects = new Map<ApiResource, KubeObject[]>();

  constructor(snapshot: Snapshot) {
    this.snapshot = snapshot;
    const discovered = snapshot.rows("resources");
    const names = new Set(discovered.map(resourceName));
    const others = snapshot.resourceNames.filter((name) => !names.has(name));
    this.resources = [...discovered, ...others.flatMap((name) => inferredResource(name, snapshot.objects(name)))];
  }

  /** Stored objects and outlines, in the API server's order. */
  objectsOf(resource: ApiResource): KubeObject[] {
    const known = this.#objects.get(resource);
    if (known) return known;
    const all = [...outlinesOf(this.snapshot, resource), ...this.snapshot.objects(resourceName(resource))];
    const objects = sortedBy([...new Map(all.map((object) => [keyOf(object), object])).values()], keyOf);
    this.#objects.set(resource, objects);
    return objects;
  }
}
