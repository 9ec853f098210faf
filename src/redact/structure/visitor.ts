import { memoized } from "../../memoized.ts";
import type { Span } from "../span.ts";

/** What is done with each string of a file. The same walk runs twice: to learn, then to mask. */
export interface Visitor {
  /** Free text, searched by pattern and by memory. `found` is what its place already gives away. */
  text(value: string, found?: readonly Span[]): string;
  /** Identity, or the key of a map, which memory must not rewrite. */
  name(value: string): string;
  /** A value that is hidden whole. A credential is also looked for everywhere else. */
  hide(value: string, rule: string, isCredential: boolean): string;
  /** Runs a walk whose result is not stored, only for what it teaches. */
  study(walk: () => void): void;
}

export type JsonMap = Readonly<Record<string, unknown>>;

export function isMap(value: unknown): value is JsonMap {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

/** Without these keys no object or row can be read, so `--mask data` must leave `metadata`. */
const FRAME =
  /^(?:apiVersion|kind|metadata|name|namespace|labels|annotations|spec|data|status|conditions|type|reason|message|containers|image)$/;

const isFrame = memoized((key) => FRAME.test(key));

/** Most maps come out as they went in, and are then not copied. */
export function mapEntries(map: JsonMap, visitor: Visitor, each: (value: unknown, key: string) => unknown): JsonMap {
  const keys = Object.keys(map);
  let copy: Map<string, unknown> | undefined;
  for (const key of keys) {
    const masked = isFrame(key) ? key : visitor.name(key);
    const value = each(map[key], key);
    if (!copy && masked === key && value === map[key]) continue;
    copy ??= new Map(keys.slice(0, keys.indexOf(key)).map((earlier) => [earlier, map[earlier]]));
    // Two keys may be masked alike, and neither value may be lost.
    copy.set(copy.has(masked) ? `${masked} (${copy.size})` : masked, value);
  }
  return copy ? Object.fromEntries(copy) : map;
}

/** The same for a list, so that the maps around it need no copy either. */
export function mapItems(list: readonly unknown[], each: (item: unknown) => unknown): readonly unknown[] {
  const mapped = list.map((item) => each(item));
  return mapped.every((item, index) => item === list[index]) ? list : mapped;
}

/** The JSON in a string, if it is JSON. */
export function parsed(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
