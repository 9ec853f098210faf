import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject, onTestFinished } from "vitest";
import { runProcess, type RunOptions, type RunResult } from "./process.ts";

const LAUNCHER = fileURLToPath(new URL("../../bin/kubectl-fluxbundle", import.meta.url));

const newFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "fluxbundle-test-")));
const remove = (folder: string) => rmSync(folder, { recursive: true, force: true });

/** An empty folder that is removed when the current test ends. */
export function scratchFolder(): string {
  const folder = newFolder();
  onTestFinished(() => remove(folder));
  return folder;
}

/**
 * Runs the built program as a user would. It inherits only PATH, so no kubeconfig, proxy or colour setting of the
 * developer's reaches it. HOME, and the working folder unless one is given, are empty and gone afterwards.
 */
export async function runCli(args: readonly string[], { env, input, cwd }: RunOptions = {}): Promise<RunResult> {
  const buildError = inject("buildError");
  if (buildError) throw new Error(buildError);
  const home = newFolder();
  try {
    const isolated = { PATH: process.env.PATH, HOME: home, ...env };
    return await runProcess(process.execPath, [LAUNCHER, ...args], { env: isolated, input, cwd: cwd ?? home });
  } finally {
    remove(home);
  }
}
