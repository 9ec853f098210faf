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

export function mapEntries(map: JsonMap, visitor: Visitor, each: (value: unknown, key: string) => unknown): JsonMap {
  const entries = new Map<string, unknown>();
  for (const [key, value] of Object.entries(map)) {
    const masked = FRAME.test(key) ? key : visitor.name(key);
    // Two keys may be masked alike, and neither value may be lost.
    entries.set(entries.has(masked) ? `${masked} (${entries.size})` : masked, each(value, key));
  }
  return Object.fromEntries(entries);
}

/** The JSON in a string, if it is JSON. */
export function parsed(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
