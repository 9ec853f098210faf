// Finds and merges kubeconfig files by kubectl's rules.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import type { ConnectionFlags } from "./flags.ts";
import { type Kubeconfig, readKubeconfigFile } from "./kubeconfig-file.ts";

type Source = Pick<ConnectionFlags, "kubeconfig">;

export function kubeconfigPaths(flags: Source, env: NodeJS.ProcessEnv): string[] {
  if (flags.kubeconfig) return [flags.kubeconfig];
  if (env.KUBECONFIG) return [...new Set(env.KUBECONFIG.split(delimiter).filter(Boolean))];
  return [join(env.HOME || homedir(), ".kube", "config")];
}

/** The first file to set a name or the current context wins. Only a file named by the flag has to exist. */
export function loadKubeconfig(flags: Source, env: NodeJS.ProcessEnv): Kubeconfig {
  const files = kubeconfigPaths(flags, env)
    .filter((path) => flags.kubeconfig || existsSync(path))
    .map(readKubeconfigFile);
  const lastFirst = files.toReversed();
  return {
    currentContext: files.find((file) => file.currentContext)?.currentContext,
    clusters: new Map(lastFirst.flatMap((file) => [...file.clusters])),
    users: new Map(lastFirst.flatMap((file) => [...file.users])),
    contexts: new Map(lastFirst.flatMap((file) => [...file.contexts])),
  };
}

/** The names of all contexts, sorted. Throws a `ConnectionError` for a bad kubeconfig. */
export function listContexts(flags: Source, env: NodeJS.ProcessEnv): string[] {
  return [...loadKubeconfig(flags, env).contexts.keys()].filter(Boolean).sort();
}
