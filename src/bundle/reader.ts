import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import { BundleError } from "./bundle-error.ts";
import { indexSchema } from "./index-schema.ts";
import { INDEX_FILE } from "./layout.ts";
import { Snapshot } from "./snapshot.ts";

/** Reads the bundle at a path, or from standard input for `-`. */
export async function readBundle(source: string): Promise<Snapshot> {
  const files = new Map<string, string>();
  const entries = extract();
  const collect = async (): Promise<void> => {
    for await (const entry of entries) {
      const content = await text(entry);
      if (entry.header.type === "file") files.set(entry.header.name.split("/").slice(1).join("/"), content);
    }
  };
  try {
    await Promise.all([
      pipeline(source === "-" ? process.stdin : createReadStream(source), createGunzip(), entries),
      collect(),
    ]);
    return new Snapshot(indexSchema.parse(JSON.parse(files.get(INDEX_FILE) ?? "")), files);
  } catch {
    throw new BundleError(`${source} cannot be read as a bundle.`);
  }
}
