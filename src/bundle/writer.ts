import { once } from "node:events";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { TarArchive } from "archiver";
import type { RedactedText } from "../redact/redacted.ts";
import { bundleName, INDEX_FILE, SUMMARY_FILE } from "./layout.ts";

export interface Bundle {
  collectedAt: string;
  /** Only the redactor makes this type, so nothing unredacted can be written. */
  files: ReadonlyMap<string, RedactedText>;
}

const CHUNK_BYTES = 2 ** 18;

/** Each write to gzip is a trip to another thread, and tar makes three for every small file. */
async function* inLargeChunks(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    const isLarge = chunk.length >= CHUNK_BYTES / 2;
    if (!isLarge) held.push(chunk);
    size += chunk.length;
    if (!isLarge && size < CHUNK_BYTES) continue;
    yield Buffer.concat(held.splice(0));
    if (isLarge) yield chunk;
    size = 0;
  }
  yield Buffer.concat(held);
}

async function fill(archive: TarArchive, { collectedAt, files }: Bundle): Promise<void> {
  const [folder, date] = [bundleName(collectedAt), new Date(collectedAt)];
  for (const path of new Set([INDEX_FILE, SUMMARY_FILE, ...[...files.keys()].sort()])) {
    archive.append(Buffer.from(files.get(path) ?? ""), { name: `${folder}/${path}`, date, mode: 0o600 });
    // One file at a time, so that the logs are not all in memory twice.
    await once(archive, "entry");
  }
  await archive.finalize();
}

export async function writeBundle(bundle: Bundle, destination: Writable): Promise<void> {
  const archive = new TarArchive();
  const written = pipeline(archive, inLargeChunks, createGzip({ chunkSize: CHUNK_BYTES }), destination);
  await Promise.all([written, fill(archive, bundle)]);
}
