import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { stringAt } from "../kube/objects.ts";
import { readArchive } from "./archive-reader.ts";
import { BundleError } from "./bundle-error.ts";
import { readFolder } from "./folder-reader.ts";
import { parseIndex } from "./index-reader.ts";
import { INDEX_FILE } from "./layout.ts";
import { enforceJsonLimits } from "./limits.ts";
import { Snapshot } from "./snapshot.ts";
import { causeOf, codeOf } from "./system-error.ts";
import { shown, UnreadableBundle } from "./unreadable.ts";

async function readFiles(source: string): Promise<Map<string, string>> {
  if (source !== "-")
    return (await stat(source)).isDirectory() ? readFolder(source) : readArchive(createReadStream(source));
  if (process.stdin.isTTY) throw new UnreadableBundle("is a terminal. Pipe a bundle in, or name its file.");
  return readArchive(process.stdin);
}

function explain(error: unknown, source: string): unknown {
  const name = source === "-" ? "Standard input" : source || '""';
  if (error instanceof UnreadableBundle) return new BundleError(`${name} ${error.message}`);
  if (!codeOf(error)) return error;
  const path = stringAt(error, "path") || source;
  if (codeOf(error) === "ENOENT" && path === source) return new BundleError(`${name} does not exist. Check the path.`);
  const subject = path === source ? name : shown(path);
  return new BundleError(`${subject} cannot be read: ${causeOf(error)}. Check the path and its permissions.`);
}

/** Reads the archive or unpacked folder at a path, or an archive from standard input for `-`. */
export async function readBundle(source: string): Promise<Snapshot> {
  try {
    const files = await readFiles(source);
    enforceJsonLimits([...files].flatMap(([path, text]) => (path.endsWith(".json") ? [text] : [])));
    return new Snapshot(parseIndex(files.get(INDEX_FILE) ?? ""), files);
  } catch (error) {
    throw explain(error, source);
  }
}
