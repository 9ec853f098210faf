import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { extract } from "tar-stream";
import { stringAt } from "../kube/objects.ts";
import { pathOfEntry, rootOf, textOf } from "./entries.ts";
import { EntryBudget } from "./limits.ts";
import { codeOf } from "./system-error.ts";
import { UnreadableBundle } from "./unreadable.ts";
import { BLOCK_SIZE, unwrap } from "./unwrap.ts";

const TRUNCATED = "is truncated: it ends before the archive does. Download or copy it again.";
const DAMAGED = "is damaged: its archive cannot be unpacked. Download or copy it again, as a binary file.";

/** An archive ends in a block of zeros. Without this check, one that is cut between two files would pass for whole. */
async function* requireEndMarker(tar: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let tail = Buffer.alloc(0);
  let total = 0;
  for await (const chunk of tar) {
    tail = Buffer.concat([tail, chunk.subarray(-BLOCK_SIZE)]).subarray(-BLOCK_SIZE);
    total += chunk.length;
    yield chunk;
  }
  if (total % BLOCK_SIZE !== 0 || tail.some(Boolean)) throw new UnreadableBundle(TRUNCATED);
}

async function readEntries(entries: ReturnType<typeof extract>): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const budget = new EntryBudget();
  for await (const entry of entries) {
    const { name, type, size = 0 } = entry.header;
    budget.spend(name, size);
    const path = type === "file" || type === "contiguous-file" ? pathOfEntry(name) : undefined;
    if (!path) {
      entry.resume();
      continue;
    }
    const bytes = Buffer.allocUnsafe(size);
    let filled = 0;
    for await (const chunk of entry) filled += (chunk as Buffer).copy(bytes, filled);
    files.set(path, textOf(bytes.subarray(0, filled)));
  }
  return files;
}

function explain(error: unknown): unknown {
  if (error instanceof UnreadableBundle || codeOf(error)) return error;
  return new UnreadableBundle(stringAt(error, "code") === "Z_BUF_ERROR" ? TRUNCATED : DAMAGED);
}

/** Reads into memory; nothing is extracted. Of two entries with one path the later counts, as for tar. */
export async function readArchive(input: Readable): Promise<Map<string, string>> {
  try {
    const tar = await unwrap(input);
    const entries = extract();
    // A failure to feed the parser destroys it with that error, which then ends the reading.
    const fed = pipeline(requireEndMarker(tar), entries);
    fed.catch(() => {});
    const files = await readEntries(entries);
    await fed;
    const root = rootOf([...files.keys()]);
    return new Map(
      [...files].flatMap(([path, text]) => (path.startsWith(root) ? [[path.slice(root.length), text]] : [])),
    );
  } catch (error) {
    throw explain(error);
  } finally {
    input.destroy();
  }
}
