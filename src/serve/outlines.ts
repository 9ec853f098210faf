// Objects that the bundle knows only from a row of a table. An outline has the fields that the row proves, and no others.
import type { Snapshot } from "../bundle/snapshot.ts";
import type { Row } from "../bundle/tables.ts";
import type { ApiResource } from "../kube/api.ts";
import { annotationsOf, type KubeObject, type ObjectRef } from "../kube/objects.ts";
import { apiVersionOf, resourceName } from "../kube/resources.ts";

const MARK = "fluxbundle/outline";

/** The API groups of the kinds that have a row for every object. */
export const TABULATED_GROUPS = new Map([
  ["Deployment", "apps"],
  ["DaemonSet", "apps"],
  ["StatefulSet", "apps"],
  ["Job", "batch"],
  ["Service", ""],
]);

interface Sketch extends ObjectRef {
  /** What the row tells, in words. */
  known: string;
  metadata?: Record<string, unknown>;
  fields?: Record<string, unknown>;
}

function workloadSketch(row: Row<"workloads">): Sketch {
  const { kind, ready, desired, images } = row;
  const template = { spec: { containers: images.map((image) => ({ image })) } };
  const fields =
    kind === "DaemonSet"
      ? { spec: { template }, status: { desiredNumberScheduled: desired, numberReady: ready } }
      : kind === "Job"
        ? { spec: { completions: desired, template }, status: { succeeded: ready } }
        : { spec: { replicas: desired, template }, status: { readyReplicas: ready } };
  return { ...row, known: `${ready} of ${desired} ready, images ${images.join(", ")}`, fields };
}

function serviceSketch(row: Row<"services">): Sketch {
  const { type, addresses, ports, readyEndpoints = "unknown" } = row;
  const spec = { type, clusterIP: addresses[0] ?? "None", ports: ports.map((port) => ({ port })) };
  const known = `${type}, ports ${ports.join(", ") || "none"}, ${readyEndpoints} ready endpoints`;
  return { ...row, known, fields: { spec } };
}

function referenceSketch(row: Row<"references">): Sketch {
  return { ...row, known: row.keys ? `it has the keys ${row.keys.join(", ")}` : "it exists" };
}

function revisionSketch({ namespace, name, revision, status, createdAt }: Row<"helmRevisions">): Sketch {
  return {
    kind: "Secret",
    namespace,
    name: `sh.helm.release.v1.${name}.v${revision}`,
    known: `revision ${revision} of the Helm release ${name}, ${status}`,
    metadata: {
      creationTimestamp: createdAt || undefined,
      labels: { name, owner: "helm", status, version: `${revision}` },
    },
    fields: { type: "helm.sh/release.v1" },
  };
}

function finalizedSketch(row: Row<"deleting">): Sketch {
  const { labels, finalizers, deletionTimestamp, owners } = row;
  return {
    ...row,
    known: `${deletionTimestamp ? `being deleted since ${deletionTimestamp}, ` : ""}finalizers ${finalizers.join(", ") || "none"}`,
    metadata: { labels, finalizers, deletionTimestamp, ownerReferences: owners.length > 0 ? owners : undefined },
  };
}

function sketchesOf(snapshot: Snapshot, resource: ApiResource): Sketch[] {
  const isCore = resource.group === "";
  const isTabulated = TABULATED_GROUPS.get(resource.kind) === resource.group;
  const finalized = [...snapshot.rows("deleting"), ...snapshot.rows("finalized")];
  return [
    ...(isTabulated ? snapshot.rows("workloads").map(workloadSketch) : []),
    ...(isTabulated ? snapshot.rows("services").map(serviceSketch) : []),
    ...(isCore ? snapshot.rows("references") : []).filter(({ state }) => state === "present").map(referenceSketch),
    ...(isCore ? snapshot.rows("helmRevisions").map(revisionSketch) : []),
    ...finalized.filter((row) => row.resource === resourceName(resource)).map(finalizedSketch),
  ].filter(({ kind }) => kind === resource.kind);
}

/** One for each object of a kind that a table names, with what all its rows tell. */
export function outlinesOf(snapshot: Snapshot, resource: ApiResource): KubeObject[] {
  const outlines = new Map<string, KubeObject>();
  for (const { kind, namespace, name, known, metadata, fields } of sketchesOf(snapshot, resource)) {
    const earlier = outlines.get(`${namespace}/${name}`);
    const annotations = { [MARK]: earlier ? `${knownOf(earlier)}; ${known}` : known };
    outlines.set(`${namespace}/${name}`, {
      apiVersion: apiVersionOf(resource.group, resource.versions[0] ?? ""),
      kind,
      ...earlier,
      metadata: { name, namespace, ...earlier?.metadata, ...metadata, annotations },
      ...fields,
    });
  }
  return [...outlines.values()];
}

/** What is known of an outline, in words. Undefined for an object that is stored whole. */
export function knownOf(object: KubeObject): string | undefined {
  return annotationsOf(object)[MARK];
}
