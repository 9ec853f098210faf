// The binary's first script. It runs the program from bytecode that was compiled when the binary was built.
import { dirname } from "node:path";
import { getAsset, getRawAsset } from "node:sea";
import { Script } from "node:vm";
import { IS_KUBECTL_COMPLETION, VERSION } from "../../src/cli/program.ts";

if (process.argv.slice(2).join(" ") === "--version" && !IS_KUBECTL_COMPLETION) {
  console.log(VERSION);
} else {
  const cachedData = new Uint8Array(getRawAsset("bytecode") as ArrayBuffer);
  const program = new Script(getAsset("program", "utf8"), { filename: "kubectl-fluxbundle.cjs", cachedData });
  program.runInThisContext()(require, process.execPath, dirname(process.execPath));
}
