// Single fields of an object, as kubectl prints them.
import { humanDuration } from "../age.ts";
import { isRecord, timeAt, valueAt } from "../objects.ts";

export function hasMapAt(value: unknown, path: string): boolean {
  return isRecord(valueAt(value, path));
}

function textOf(value: unknown, fallback: string): string {
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : fallback;
}

/** The string, number or boolean at a path. */
export function textAt(value: unknown, path: string, fallback = ""): string {
  return textOf(valueAt(value, path), fallback);
}

export function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return items.toSorted((left, right) => Number(keyOf(left) > keyOf(right)) - Number(keyOf(left) < keyOf(right)));
}

/** The map at a path, sorted by key. */
export function entriesAt(value: unknown, path: string): [key: string, text: string][] {
  const found = valueAt(value, path);
  const entries = sortedBy(isRecord(found) ? Object.entries(found) : [], ([key]) => key);
  return entries.map(([key, entry]) => [key, textOf(entry, "")]);
}

export function pairsAt(value: unknown, path: string): string[] {
  return entriesAt(value, path).map(([key, text]) => `${key}=${text}`);
}

/** The timestamp at a path, such as `Mon, 02 Mar 2026 09:14:00 +0000`, or the empty string. */
export function dateAt(value: unknown, path: string): string {
  const time = timeAt(value, path);
  return time === undefined ? "" : new Date(time).toUTCString().replace("GMT", "+0000");
}

export function ageOf(time: number | undefined, now: number): string {
  return time ? humanDuration(now - time) : "<unknown>";
}
