import type { RawContent, RedactionCounts, RedactOptions } from "./content.ts";
import { derived, type RedactedText } from "./redacted.ts";

export interface Redaction {
  files: Map<string, RedactedText>;
  counts: RedactionCounts;
  failed: { path: string; reason: string }[];
}

export class Redactor {
  readonly #known = new Set<string>();

  constructor(options: RedactOptions = {}) {
    this.remember(options.maskTexts ?? []);
  }

  learn(object: unknown): void {
    const { spec } = object as { spec?: { containers?: { env?: { name: string; value?: string }[] }[] } };
    for (const { name, value } of spec?.containers?.flatMap(({ env }) => env ?? []) ?? [])
      if (value && /(password|token|secret)$/i.test(name)) this.remember([value]);
  }

  remember(credentials: Iterable<string>): void {
    for (const credential of credentials) if (credential.length >= 8) this.#known.add(credential);
  }

  redact(files: ReadonlyMap<string, RawContent>): Redaction {
    const masked = [...files].map(([path, content]) => [path, derived(this.#serialise(content))] as const);
    return { files: new Map(masked), counts: {}, failed: [] };
  }

  message(text: string): string {
    let masked = text.replace(/(:\/\/[^\s:/@]*:)[^\s@]+@/g, "$1[REDACTED]@");
    for (const credential of this.#known) masked = masked.replaceAll(credential, "[REDACTED]");
    return masked;
  }

  #serialise(content: RawContent): string {
    const mask = (_: string, value: unknown): unknown => (typeof value === "string" ? this.message(value) : value);
    if (content.form === "text") return this.message(content.text);
    if (content.form === "rows") return `[\n${content.rows.map((row) => JSON.stringify(row, mask)).join(",\n")}\n]\n`;
    const value = content.form === "json" ? content.value : { apiVersion: "v1", kind: "List", items: content.items };
    return `${JSON.stringify(value, mask, 2)}\n`;
  }
}
