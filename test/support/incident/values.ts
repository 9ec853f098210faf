import { createHash } from "node:crypto";
import { isRecord } from "../../../src/kube/objects.ts";

/** Free-form YAML from an incident file. A wrong field fails the test that loads it. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Fields = Record<string, any>;

export const DAY = 86_400;

export const ago = (seconds: number) => new Date(Date.now() - seconds * 1000).toISOString().replace(/\.\d+Z/, "Z");
export const secondsSince = (time: string) => (Date.now() - Date.parse(time)) / 1000;
export const digest = (text: string) => createHash("sha256").update(text).digest("hex");
export const uidOf = (key: string) => digest(key).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
export const keyOf = ({ kind, metadata }: Fields) =>
  [kind, metadata.namespace, metadata.name].filter(Boolean).join("/");

/** JSON merge patch: maps merge, lists replace, null deletes. */
export function merge(base: unknown, patch: Fields): Fields {
  const merged = isRecord(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = isRecord(value) ? merge(merged[key], value) : value;
  }
  return merged;
}
