import { type BundleIndex, FORMAT_VERSION } from "../../src/bundle/index-schema.ts";
import { INDEX_FILE, resourceFile } from "../../src/bundle/layout.ts";
import { Snapshot } from "../../src/bundle/snapshot.ts";
import { groupOf, type KubeObject } from "../../src/kube/objects.ts";
import { NETWORK_POLICIES } from "../../src/kube/policy-kinds.ts";

function resourceOf({ apiVersion, kind }: KubeObject): string {
  const plural = kind === "Endpoints" ? kind : `${kind.replace(/(?<![aeiou])y$/, "ie").replace(/s$/, "se")}s`;
  return [plural.toLowerCase(), groupOf(apiVersion)].filter(Boolean).join(".");
}

/**
 * A snapshot that holds these objects and files. Their kinds, and NetworkPolicies, count as listed everywhere unless
 * `index.coverage` says otherwise for a kind.
 */
export function snapshotOf(
  objects: KubeObject[],
  { index = {}, files = {} }: { index?: Partial<BundleIndex>; files?: Record<string, string> } = {},
): Snapshot {
  const lists = new Map<string, KubeObject[]>();
  for (const object of objects) {
    const file = resourceFile(resourceOf(object), object.metadata.namespace);
    lists.set(file, [...(lists.get(file) ?? []), object]);
  }
  const texts = new Map([
    ...[...lists].map(([file, items]) => [file, JSON.stringify({ items }, null, 2)] as const),
    ...Object.entries(files),
  ]);
  const seen = [NETWORK_POLICIES, ...objects.map(resourceOf)];
  const whole: BundleIndex = {
    formatVersion: FORMAT_VERSION,
    toolVersion: "0.0.0",
    collectedAt: "2026-03-02T09:14:00.000Z",
    durationMs: 0,
    cluster: {},
    scope: { namespaces: [] },
    collectors: [],
    gaps: [],
    cuts: [],
    redaction: { counts: {} },
    files: [...texts.keys()],
    ...index,
    coverage: {
      ...Object.fromEntries(seen.map((resource) => [resource, { listed: "everywhere", keptAll: true }])),
      ...index.coverage,
    },
  };
  return new Snapshot(whole, texts.set(INDEX_FILE, JSON.stringify(whole, null, 2)));
}
