// Parses a page of a list a few objects at a time. Parsed whole, megabytes of objects would outlive two minor garbage
// collections each, and cost as much again to clear away as to parse.
import { listAt } from "../objects.ts";
import { parseJson } from "./foreign-text.ts";

const BATCH_BYTES = 2 ** 16;
const ITEMS = '"items":[';
/** An object up to its metadata, which a server writes alike for all of a list. */
const OPENING = /^\{(?:"\w+":"[\w./-]+",)*"metadata":\{/;
const LONGEST_OPENING = 1024;

export interface Page {
  /** The list's own fields, such as `kind` and `metadata`. Its `items` may be only the last. */
  list: unknown;
  bytes: number;
  /** All items, in order. A batch that is `undefined` was not JSON, and ends the page. */
  batches: Iterable<unknown[] | undefined>;
}

/**
 * A cut is a guess, since a nested object can open as an item does. The parser is the proof: from the start of an item,
 * brackets balance only at the end of one. Gives `undefined` for what is not JSON.
 */
export function pageOf(body: Buffer, shorten = (json: string): string => json): Page | undefined {
  const parse = (head: string, start: number, end: number, tail = ""): unknown =>
    parseJson(head + shorten(body.toString("utf8", start, end)) + tail);
  const itemsIn = (start: number, end: number): unknown[] | undefined =>
    parse("[", start, end, "]") as unknown[] | undefined;

  function* batchesOf(first: number, lastCut: number, divider: string, list: unknown): Page["batches"] {
    for (let start = first; start < lastCut;) {
      let cut = body.indexOf(divider, Math.min(start + BATCH_BYTES, lastCut));
      const batch = itemsIn(start, cut) ?? itemsIn(start, (cut = lastCut));
      yield batch;
      if (!batch) return;
      start = cut + 1;
    }
    yield listAt(list, "items");
  }

  function inBatches(): Page | undefined {
    const first = body.indexOf(ITEMS) + ITEMS.length;
    const opening = OPENING.exec(body.toString("latin1", first, first + LONGEST_OPENING));
    if (first < ITEMS.length || !opening) return undefined;
    const divider = `,${opening[0]}`;
    const lastCut = body.lastIndexOf(divider);
    const list = lastCut > first && parse(body.toString("utf8", 0, first), lastCut + 1, body.length);
    return listAt(list, "items").length > 0
      ? { list, bytes: body.length, batches: batchesOf(first, lastCut, divider, list) }
      : undefined;
  }

  function whole(): Page | undefined {
    const list = parse("", 0, body.length);
    return list === undefined ? undefined : { list, bytes: body.length, batches: [listAt(list, "items")] };
  }

  return (body.length > BATCH_BYTES && inBatches()) || whole();
}
