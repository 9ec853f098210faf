// Packs the binary that `npm run binary` built, with the licences of all that it holds,
// into the folder that is named, or build/release/.
import { createWriteStream, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { pack } from "tar-stream";
import manifest from "../../package.json" with { type: "json" };
import { NOTICES, ROOT } from "../bundling/bundle.ts";
import { archiveName, binaryName, THIS_PLATFORM } from "./platforms.ts";

const binary = binaryName(THIS_PLATFORM);
const folder = process.argv[2] ?? join(ROOT, "build", "release");
const nodeFolder = join(dirname(process.execPath), process.platform === "win32" ? "." : "..");
// The default is where Node's own archives have it. A distribution's package keeps it elsewhere.
const nodeLicence = process.env.NODE_LICENSE ?? join(nodeFolder, "LICENSE");
const sources = {
  [binary]: join(ROOT, "build", binary),
  LICENSE: join(ROOT, "LICENSE"),
  "NODE-LICENSE.txt": nodeLicence,
  "THIRD-PARTY-NOTICES.txt": NOTICES,
};

const archive = pack();
for (const [name, path] of Object.entries(sources))
  archive.entry({ name, mode: name === binary ? 0o755 : 0o644 }, readFileSync(path));
archive.finalize();
mkdirSync(folder, { recursive: true });
const output = join(folder, archiveName(manifest.version, THIS_PLATFORM));
await pipeline(archive, createGzip(), createWriteStream(output));
console.log(`Wrote ${output}`);
