import { lowBytes } from "./patterns/sieve.ts";

const TAIL = 8;
const GRAM = 4;
/** Any eight characters hold a group of four that starts at a multiple of five. */
const STRIDE = TAIL - GRAM + 1;
const FILTER_BITS = 20;

const SCRATCH = Buffer.alloc(1024);
const SCRATCH_VIEW = new DataView(SCRATCH.buffer, SCRATCH.byteOffset, SCRATCH.length);

/** Valid until the next call: most texts are short, and share one buffer. */
function viewOf(text: string): DataView {
  if (text.length <= SCRATCH.length) {
    for (let at = 0; at < text.length; at++) SCRATCH[at] = text.charCodeAt(at);
    return SCRATCH_VIEW;
  }
  const { buffer, byteOffset, length } = lowBytes(text);
  return new DataView(buffer, byteOffset, length);
}

function gramHash(bytes: DataView, at: number): number {
  return Math.imul(bytes.getInt32(at, true), 0x9e3779b1) >>> (32 - FILTER_BITS);
}

function tailHash(bytes: DataView, at: number): number {
  return gramHash(bytes, at) ^ (gramHash(bytes, at + GRAM) >>> 1);
}

/**
 * Finds many strings of eight characters or more in one pass, at a cost that hardly grows with their number.
 * They are indexed by their last eight characters, since tokens often start alike.
 */
export class StringSearch<T> {
  /** For each group of four, a bit for each place that it has in some tail. */
  readonly #filter = new Uint8Array(1 << FILTER_BITS);
  /** By the hash of the whole tail: a second sieve, before a string is cut out of the text. */
  readonly #lengthsByTail = new Map<number, number[]>();
  readonly #values = new Map<string, T>();

  add(needle: string, value: T): void {
    if (needle.length < TAIL || this.#values.has(needle)) return;
    this.#values.set(needle, value);
    const bytes = viewOf(needle.slice(-TAIL));
    const tail = tailHash(bytes, 0);
    const lengths = this.#lengthsByTail.get(tail);
    if (!lengths) this.#lengthsByTail.set(tail, [needle.length]);
    else if (!lengths.includes(needle.length)) lengths.push(needle.length);
    for (let place = 0; place < STRIDE; place++) {
      const hash = gramHash(bytes, place);
      this.#filter[hash] = (this.#filter[hash] ?? 0) | (1 << place);
    }
  }

  find(text: string): { start: number; end: number; value: T }[] {
    const found = [];
    // A needle that repeats itself would otherwise be compared again at every step.
    let lastEndByLength: Map<number, number> | undefined;
    const filter = this.#filter;
    const bytes = viewOf(text);
    const size = text.length;
    for (let at = 0; at + GRAM <= size; at += STRIDE) {
      const places = filter[gramHash(bytes, at)];
      if (!places) continue;
      for (let place = Math.min(at, STRIDE - 1); place >= 0; place--) {
        const end = at - place + TAIL;
        if (!(places & (1 << place)) || end > size) continue;
        for (const length of this.#lengthsByTail.get(tailHash(bytes, at - place)) ?? []) {
          const start = end - length;
          if (start < 0 || (length > 64 && start < (lastEndByLength?.get(length) ?? 0))) continue;
          const value = this.#values.get(text.slice(start, end));
          if (value === undefined) continue;
          found.push({ start, end, value });
          (lastEndByLength ??= new Map()).set(length, end);
        }
      }
    }
    return found;
  }
}
