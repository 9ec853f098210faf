// What is injected into Node: the launcher, the program and its bytecode.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";
import { BUNDLE, ROOT } from "../bundling/bundle.ts";

/** Node's own code cache holds only the top level, and leaves every function to be compiled when it is first called. */
function bytecodeOf(source: string): Buffer {
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  // V8 refuses a cache that was taken under other flags than it runs with.
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

export async function writeContents(folder: string): Promise<{ main: string; assets: Record<string, string> }> {
  const main = join(folder, "launcher.cjs");
  const assets = { program: join(folder, "program.js"), bytecode: join(folder, "program.bin") };
  const source = `(function (require, __filename, __dirname) {${await readFile(BUNDLE, "utf8")}\n})`;
  await writeFile(assets.program, source);
  await writeFile(assets.bytecode, bytecodeOf(source));
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["scripts/binary/launcher.ts"],
    outfile: main,
    bundle: true,
    platform: "node",
  });
  return { main, assets };
}
