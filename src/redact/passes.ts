// The two visitors: one learns from every string, the other replaces what was found.
import type { Memory } from "./memory.ts";
import { findSecrets } from "./patterns/index.ts";
import { isPlaceholder, MASK, merged, outsidePlaceholders, PLACEHOLDERS, type Span } from "./span.ts";
import type { Visitor } from "./structure/visitor.ts";

const CACHED_TEXTS = 100_000;

/** The patterns' findings, kept since the same strings recur in every object and again in the second pass. */
export class Scans {
  readonly #spans = new Map<string, readonly Span[]>();
  #long = new Map<number, { text: string; spans: readonly Span[] }[]>();

  of(text: string): readonly Span[] {
    if (text.length > 8192) return this.#ofLong(text);
    let spans = this.#spans.get(text);
    if (!spans) {
      if (this.#spans.size >= CACHED_TEXTS) this.#spans.clear();
      this.#spans.set(text, (spans = findSecrets(text)));
    }
    return spans;
  }

  forgetLongTexts(): void {
    this.#long = new Map();
  }

  /** Long texts are filed by length, which saves hashing a whole log. */
  #ofLong(text: string): readonly Span[] {
    const sameLength = this.#long.get(text.length) ?? [];
    const known = sameLength.find((entry) => entry.text === text);
    if (known) return known.spans;
    const spans = findSecrets(text);
    this.#long.set(text.length, [...sameLength, { text, spans }]);
    return spans;
  }
}

/** One number for each credential, counted on from the highest that the input already holds. */
export class Numbering {
  readonly #numbers = new Map<string, number>();
  #last = 0;

  reserve(text: string): void {
    if (!text.includes("[REDACTED-")) return;
    for (const [, number] of text.matchAll(PLACEHOLDERS)) this.#last = Math.max(this.#last, Number(number ?? 0));
  }

  placeholder(credential: string): string {
    if (!this.#numbers.has(credential)) this.#numbers.set(credential, ++this.#last);
    return `[REDACTED-${this.#numbers.get(credential)}]`;
  }
}

export interface Knowledge {
  memory: Memory;
  scans: Scans;
  numbering: Numbering;
  /** From `--mask` and `--mask-pattern`. */
  findUserMasks: (text: string) => Span[];
}

export class Learning implements Visitor {
  readonly #knowledge: Knowledge;
  readonly #sparesNames: boolean;

  constructor(knowledge: Knowledge, sparesNames: boolean) {
    this.#knowledge = knowledge;
    this.#sparesNames = sparesNames;
  }

  text(value: string, found: readonly Span[] = []): string {
    const { memory, scans, numbering } = this.#knowledge;
    numbering.reserve(value);
    for (const { start, end, precaution } of outsidePlaceholders(value, [...found, ...scans.of(value)]))
      if (!precaution) memory.remember(value.slice(start, end));
    return value;
  }

  name(value: string): string {
    if (!this.#sparesNames) return value;
    if (/^[a-z\d.-]+$/.test(value) && this.#knowledge.scans.of(value).length === 0) this.#knowledge.memory.spare(value);
    return this.text(value);
  }

  hide(value: string, _rule: string, isCredential: boolean): string {
    if (isCredential) this.#knowledge.memory.remember(value);
    return this.text(value);
  }

  study(walk: () => void): void {
    walk();
  }
}

export class Masking implements Visitor {
  /** How many values each rule masked. */
  readonly counts: Record<string, number> = {};
  readonly #knowledge: Knowledge;

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
  }

  text(value: string, found: readonly Span[] = []): string {
    return this.#replace(value, [...found, ...this.#knowledge.scans.of(value), ...this.#knowledge.memory.find(value)]);
  }

  name(value: string): string {
    return this.#replace(value, this.#knowledge.scans.of(value));
  }

  hide(value: string, rule: string): string {
    if (value === "" || isPlaceholder(value)) return value;
    this.#count(rule);
    const credential = this.#knowledge.memory.credentialOf(value);
    return credential === undefined ? MASK : this.#knowledge.numbering.placeholder(credential);
  }

  study(): void {}

  #count(rule: string): void {
    this.counts[rule] = (this.counts[rule] ?? 0) + 1;
  }

  #replace(text: string, found: readonly Span[]): string {
    const { memory, numbering, findUserMasks } = this.#knowledge;
    const all = found.concat(findUserMasks(text));
    if (all.length === 0) return text;
    const pieces: string[] = [];
    let at = 0;
    for (const span of merged(outsidePlaceholders(text, all))) {
      const secret = text.slice(span.start, span.end);
      const credential = span.credential ?? memory.credentialOf(secret);
      const placeholder = credential === undefined ? MASK : numbering.placeholder(credential);
      // A log keeps its line numbers.
      pieces.push(text.slice(at, span.start), placeholder, secret.replace(/[^\n]+/g, ""));
      at = span.end;
      this.#count(span.rule);
    }
    return pieces.join("") + text.slice(at);
  }
}
