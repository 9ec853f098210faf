// Serves a broken cluster on loopback, and runs the real `collect` and `summarize` against it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadIncident, serveIncident } from "../test/support/incident/index.ts";

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const server = await serveIncident(loadIncident(pathOf("demo.yaml")));
const folder = mkdtempSync(join(tmpdir(), "fluxbundle-demo-"));

async function run(...args: string[]): Promise<void> {
  console.log(`\n$ kubectl fluxbundle ${args.join(" ")}`);
  const env = { ...process.env, KUBECONFIG: join(folder, "kubeconfig"), FLUX_SYSTEM_NAMESPACE: "" };
  const [code] = await once(
    spawn(process.execPath, [pathOf("../bin/kubectl-fluxbundle"), ...args], { cwd: folder, env, stdio: "inherit" }),
    "exit",
  );
  if (code !== 0) throw new Error(`${args[0]} exited with ${code}`);
}

try {
  writeFileSync(join(folder, "kubeconfig"), server.kubeconfig);
  await run("collect", "-o", "bundle.tgz");
  await run("summarize", "bundle.tgz");
} finally {
  server.close();
  rmSync(folder, { recursive: true });
}
