import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { Header } from "tar/header";
import { Pax } from "tar/pax";
import type { RedactedText } from "../redact/redacted.ts";
import { bundleName, INDEX_FILE, SUMMARY_FILE } from "./layout.ts";

export interface Bundle {
  collectedAt: string;
  /** Only the redactor makes this type, so nothing unredacted can be written. */
  files: ReadonlyMap<string, RedactedText>;
}

const BLOCK_BYTES = 512;
const CHUNK_BYTES = 2 ** 18;
const ZEROS = Buffer.alloc(2 * BLOCK_BYTES);

function headerOf(path: string, size: number, mtime: Date): Buffer {
  // A copy comes from Node's pool, where `alloc` would make a buffer of its own.
  const block = Buffer.from(ZEROS.subarray(BLOCK_BYTES));
  const needsPax = new Header({ path, size, mtime, type: "File", mode: 0o600, uid: 0, gid: 0 }).encode(block);
  return needsPax ? Buffer.concat([new Pax({ path, mtime }).encode(), block]) : block;
}

/** A stream for each file, as tar libraries have it, takes longer than the compression. */
function* tarOf({ collectedAt, files }: Bundle): Generator<Buffer> {
  const [folder, date] = [bundleName(collectedAt), new Date(collectedAt)];
  for (const path of new Set([INDEX_FILE, SUMMARY_FILE, ...[...files.keys()].sort()])) {
    const content = Buffer.from(files.get(path) ?? "");
    yield headerOf(`${folder}/${path}`, content.length, date);
    yield content;
    yield ZEROS.subarray(0, (BLOCK_BYTES - (content.length % BLOCK_BYTES)) % BLOCK_BYTES);
  }
  yield ZEROS;
}

/** Each write to gzip is a trip to another thread, and tar makes three for every small file. */
function* inLargeChunks(source: Iterable<Buffer>): Generator<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  for (const chunk of source) {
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

export function writeBundle(bundle: Bundle, destination: Writable): Promise<void> {
  // One chunk is made ahead, while gzip works on the last.
  const tar = Readable.from(inLargeChunks(tarOf(bundle)), { highWaterMark: 1 });
  return pipeline(tar, createGzip({ chunkSize: CHUNK_BYTES }), destination);
}
