// What an API server and its controllers add to the few fields that an incident file gives.
import { ago, DAY, digest, keyOf, merge, secondsSince, uidOf, type Fields } from "./values.ts";

function kindDefaults({ kind, metadata }: Fields, version: string) {
  if (kind === "Node") return { status: { nodeInfo: { kubeletVersion: version } } };
  if (kind !== "Namespace") return undefined;
  return {
    metadata: { labels: { "kubernetes.io/metadata.name": metadata.name } },
    spec: { finalizers: ["kubernetes"] },
    status: { phase: "Active" },
  };
}

function managedFieldsOf({ data, metadata }: Fields) {
  const fields = [".", ...Object.keys(data).map((key) => `f:${key}`)];
  const fieldsV1 = { "f:data": Object.fromEntries(fields.map((field) => [field, {}])) };
  return [
    {
      manager: "kubectl-create",
      operation: "Update",
      apiVersion: "v1",
      time: metadata.creationTimestamp,
      fieldsType: "FieldsV1",
      fieldsV1,
    },
  ];
}

function withDefaults(object: Fields) {
  const key = keyOf(object);
  const resourceVersion = String(parseInt(digest(key).slice(0, 5), 16));
  const full = merge({ metadata: { uid: uidOf(key), resourceVersion, creationTimestamp: ago(3 * DAY) } }, object);
  const isFlux = full.apiVersion.includes(".toolkit.fluxcd.io/");
  if (isFlux) {
    full.metadata = { generation: 1, finalizers: ["finalizers.fluxcd.io"], ...full.metadata };
    full.status &&= { observedGeneration: full.metadata.generation, ...full.status };
  }
  if (full.data) full.metadata.managedFields ??= managedFieldsOf(full);
  if (full.status?.conditions) {
    const defaults = { lastTransitionTime: ago(900), ...(isFlux && { observedGeneration: full.metadata.generation }) };
    full.status.conditions = full.status.conditions.map((condition: Fields) => ({
      ...defaults,
      ...condition,
      status: String(condition.status),
    }));
  }
  return full;
}

function eventOf(object: Fields, event: Fields, index: number) {
  const { apiVersion, kind, metadata } = object;
  const { type = "Warning", reason, message, count = 1, from = "kubelet", at = ago(60) } = event;
  const name = `${metadata.name}.${digest(keyOf(object) + index).slice(0, 16)}`;
  return withDefaults({
    apiVersion: "v1",
    kind: "Event",
    metadata: { name, namespace: metadata.namespace ?? "default", creationTimestamp: at },
    involvedObject: { apiVersion, kind, name: metadata.name, namespace: metadata.namespace, uid: metadata.uid },
    type,
    reason,
    message,
    count,
    source: { component: from },
    firstTimestamp: count > 1 ? ago(secondsSince(at) + 840) : at,
    lastTimestamp: at,
  });
}

/** The object as a cluster of that version would hold it, followed by its events. */
export function storedObjects({ events = [], ...object }: Fields, version: string): Fields[] {
  const defaults = kindDefaults(object, version);
  const full = withDefaults(defaults ? merge(defaults, object) : object);
  return [full, ...events.map((event: Fields, index: number) => eventOf(full, event, index))];
}
