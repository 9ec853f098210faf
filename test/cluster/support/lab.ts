// Commands in the lab: inside its network namespace, with its kubeconfig, its tools and the built binary on PATH.
import { delimiter, join } from "node:path";
import { inject, vi } from "vitest";
import type { KubeObject } from "../../../src/kube/objects.ts";
import { runProcess, type RunOptions, type RunResult } from "../../support/process.ts";
import { BINARY_FOLDER, LAB } from "./paths.ts";

/** The path of the administrator's kubeconfig. */
export function labKubeconfig(): string {
  return join(inject("labState"), "admin.conf");
}

/** Runs a command whatever its exit code. `env` is added last, so it can replace KUBECONFIG or PATH. */
export function inLab(command: readonly string[], { env = {}, ...options }: RunOptions = {}): Promise<RunResult> {
  const { HOME, PATH, XDG_CACHE_HOME, LAB_PREFIX } = process.env;
  const labEnv = {
    HOME,
    XDG_CACHE_HOME,
    LAB_PREFIX,
    LAB_STATE: inject("labState"),
    PATH: BINARY_FOLDER + delimiter + PATH,
  };
  const settings = Object.entries(env).map(([name, value = ""]) => `${name}=${value}`);
  return runProcess(LAB, ["exec", "env", ...settings, ...command], { ...options, env: labEnv });
}

/** kubectl's output. Throws if it fails. */
export async function kubectl(args: readonly string[], options?: RunOptions): Promise<string> {
  const { code, stdout, stderr } = await inLab(["kubectl", ...args], options);
  if (code !== 0) throw new Error(`kubectl ${args.join(" ")} failed: ${stderr}`);
  return stdout;
}

/** `kubectl get`, parsed: one object, or a list with `items`. */
export async function getJson<Result = KubeObject>(args: readonly string[]): Promise<Result> {
  return JSON.parse(await kubectl(["get", ...args, "-o", "json"]));
}

/** Applies YAML client-side, as most users do. */
export async function apply(manifests: string): Promise<void> {
  await kubectl(["apply", "-f", "-"], { input: manifests });
}

/** Creates a namespace and waits until pods can be created in it. */
export async function createNamespace(name: string): Promise<void> {
  await kubectl(["create", "namespace", name]);
  await waitUntil(`${name} has its service account`, () => kubectl(["-n", name, "get", "serviceaccount", "default"]));
}

/** Deletes a namespace, without its pods' grace period, and waits until it is gone. */
export async function deleteNamespace(name: string): Promise<void> {
  await kubectl(["-n", name, "delete", "pods", "--all", "--now", "--wait=false"]);
  await kubectl(["delete", "namespace", name, "--ignore-not-found", "--timeout=120s"]);
}

/** Polls until `check` gives something truthy, and returns that. A check that throws is tried again. */
export function waitUntil<Value>(
  what: string,
  check: () => Promise<Value>,
  timeout = 120_000,
): Promise<NonNullable<Value>> {
  const attempt = async () => {
    const value = await check();
    if (!value) throw new Error(`Timed out waiting until ${what}`);
    return value;
  };
  return vi.waitFor(attempt, { timeout, interval: 500 });
}
