const TAIL = 8;
const GRAM = 4;
/** Any eight characters hold a group of four that starts at a multiple of five. */
const STRIDE = TAIL - GRAM + 1;
const FILTER_BITS = 22;

function gramHash(text: string, at: number): number {
  const gram =
    text.charCodeAt(at) ^
    (text.charCodeAt(at + 1) << 8) ^
    (text.charCodeAt(at + 2) << 16) ^
    (text.charCodeAt(at + 3) << 24);
  return Math.imul(gram, 0x9e3779b1) >>> (32 - FILTER_BITS);
}

/**
 * Finds many strings of eight characters or more in one pass, at a cost that hardly grows with their number.
 * They are indexed by their last eight characters, since tokens often start alike.
 */
export class StringSearch<T> {
  /** For each group of four, a bit for each place that it has in some tail. */
  readonly #filter = new Uint8Array(1 << FILTER_BITS);
  readonly #lengthsByTail = new Map<string, Set<number>>();
  readonly #values = new Map<string, T>();

  add(needle: string, value: T): void {
    if (needle.length < TAIL || this.#values.has(needle)) return;
    this.#values.set(needle, value);
    const tail = needle.slice(-TAIL);
    this.#lengthsByTail.set(tail, (this.#lengthsByTail.get(tail) ?? new Set<number>()).add(needle.length));
    for (let place = 0; place < STRIDE; place++) {
      const hash = gramHash(tail, place);
      this.#filter[hash] = (this.#filter[hash] ?? 0) | (1 << place);
    }
  }

  find(text: string): { start: number; end: number; value: T }[] {
    const found = [];
    const filter = this.#filter;
    for (let at = 0; at + GRAM <= text.length; at += STRIDE) {
      const places = filter[gramHash(text, at)];
      if (!places) continue;
      for (let place = Math.min(at, STRIDE - 1); place >= 0; place--) {
        const end = at - place + TAIL;
        const lengths = places & (1 << place) ? this.#lengthsByTail.get(text.slice(end - TAIL, end)) : undefined;
        for (const length of lengths ?? []) {
          const value = length <= end ? this.#values.get(text.slice(end - length, end)) : undefined;
          if (value !== undefined) found.push({ start: end - length, end, value });
        }
      }
    }
    return found;
  }
}
