// What is cut from an object as it arrives, before any collector sees it.
import { isKubeObject, isRecord, type KubeObject, listAt, valueAt } from "../kube/objects.ts";

const IDENTITY = [
  "name",
  "namespace",
  "uid",
  "labels",
  "finalizers",
  "ownerReferences",
  "creationTimestamp",
  "deletionTimestamp",
];

export function pick(value: unknown, fields: readonly string[]): Record<string, unknown> {
  const picked: Record<string, unknown> = {};
  if (isRecord(value)) for (const field of fields) if (value[field] !== undefined) picked[field] = value[field];
  return picked;
}

/** The key names of a Secret or ConfigMap, which its field managers list. Undefined where none is recorded. */
function keysOf(managedFields: unknown[]): string[] | undefined {
  const owned = managedFields
    .flatMap((entry) => ["f:data", "f:stringData", "f:binaryData"].map((field) => valueAt(entry, `fieldsV1.${field}`)))
    .filter(isRecord);
  const keys = owned.flatMap((fields) => Object.keys(fields)).filter((key) => key.startsWith("f:"));
  return keys.length > 0 ? [...new Set(keys.map((key) => key.slice(2)))].sort() : undefined;
}

/** Cuts an object down to its identity. A Secret's annotations can hold its values, so annotations go too. */
export function identityOf(object: KubeObject): KubeObject {
  const metadata = { ...pick(object.metadata, [...IDENTITY, "managedFields"]), name: object.metadata.name };
  return { apiVersion: object.apiVersion, kind: object.kind, metadata };
}

/** List items of built-in kinds carry no type, and metadata-only ones carry the wrong one, so it is given here. */
export function receive(
  item: unknown,
  apiVersion: string,
  kind: string,
  metadataOnly: boolean,
): KubeObject | undefined {
  const object = isRecord(item) ? Object.assign({ apiVersion, kind }, item, { apiVersion, kind }) : undefined;
  if (!isKubeObject(object)) return undefined;
  const managedFields = listAt(object.metadata, "managedFields");
  if (managedFields.length > 0)
    object.metadata.managedFields = managedFields.map((entry) => pick(entry, ["manager", "operation", "time"]));
  return metadataOnly || kind === "Secret" ? { ...identityOf(object), keys: keysOf(managedFields) } : object;
}
