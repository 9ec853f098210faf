const SIZE = 1 << 21;
/** Seven bits for each byte, the same for a capital as for its small letter. */
const FOLDED = Uint8Array.from({ length: 256 }, (_, code) => (code >= 65 && code <= 90 ? code + 32 : code & 127));

/** The low byte of each character, which is enough for a sieve and keeps every position. */
export function lowBytes(text: string): Buffer {
  return Buffer.from(text, "latin1");
}

/**
 * Finds where one of many words may start, by their first three characters in either case.
 * A regular expression with that many alternatives is several times slower.
 */
export class Sieve {
  readonly #starts = new Uint8Array(SIZE);

  constructor(words: readonly string[]) {
    for (const word of words) {
      const start = lowBytes(word.slice(0, 3));
      const free = 7 * (3 - start.length);
      const first = start.reduce((hash, code) => (hash << 7) | (FOLDED[code] ?? 0), 0) << free;
      this.#starts.fill(1, first, first + (1 << free));
    }
  }

  /** The first match of a sticky pattern, all of whose matches start with one of the words. */
  next(pattern: RegExp, text: string, bytes: Uint8Array, from: number): RegExpExecArray | undefined {
    const [starts, folded, { length }] = [this.#starts, FOLDED, bytes];
    for (let at = from, hash = 0; at < length; at++) {
      hash = ((hash << 7) | (folded[bytes[at] as number] as number)) & (SIZE - 1);
      if (starts[hash] === 0 || at - 2 < from) continue;
      pattern.lastIndex = at - 2;
      const match = pattern.exec(text);
      if (match) return match;
    }
    return undefined;
  }
}

export function escapedPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
