// The cluster tests' global setup: a real cluster with Flux's manifests and stand-in controllers, and the binary.
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import type { TestProject } from "vitest/node";
import { LAB, ROOT } from "./paths.ts";

declare module "vitest" {
  interface ProvidedContext {
    labState: string;
  }
}

const run = promisify(execFile);
const INSTALL_FLUX = `
  flux install --export --registry=localhost/flux | kubectl create -f - &&
  kubectl -n flux-system wait deployment --all --for=condition=Available --timeout=180s`;

export default async function setup(project: TestProject): Promise<() => void> {
  const chosen = process.env.LAB_STATE;
  const state = chosen ? resolve(chosen) : mkdtempSync(join(tmpdir(), "fluxbundle-lab-"));
  const env = { ...process.env, LAB_STATE: state };
  const lab = (...args: string[]) => run(LAB, args, { env });

  await Promise.all([lab("install"), run("npm", ["run", "binary"], { cwd: ROOT })]);
  // A failed `up` undoes itself, and leaves alone a lab that someone else has up in that folder.
  await lab("up", "--node");
  const down = () => {
    process.off("exit", down);
    execFileSync(LAB, ["down"], { env, stdio: "inherit" });
    if (!chosen) rmSync(state, { recursive: true });
  };
  // Vitest skips the teardown on Ctrl-C, and when the rest of this setup fails.
  process.on("exit", down);

  await lab("exec", "sh", "-c", INSTALL_FLUX);
  project.provide("labState", state);
  return down;
}
