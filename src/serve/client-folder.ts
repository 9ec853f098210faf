import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { BundleError } from "../bundle/bundle-error.ts";
import { causeOf } from "../bundle/system-error.ts";
import type { BundleServer } from "./server.ts";

const NAME = "fluxbundle";

function kubeconfigOf({ url, certificate, token }: BundleServer): object {
  const cluster = { server: url, "certificate-authority-data": Buffer.from(certificate).toString("base64") };
  return {
    apiVersion: "v1",
    kind: "Config",
    "current-context": NAME,
    clusters: [{ name: NAME, cluster }],
    users: [{ name: NAME, user: { token } }],
    contexts: [{ name: NAME, context: { cluster: NAME, user: NAME } }],
  };
}

/**
 * Writes a kubeconfig into a private folder, which is removed when the program exits, and gives the variables that
 * point clients to it. kubectl's cache goes there too, or every run would leave one in the home folder.
 */
export function prepareClients(server: BundleServer): Record<string, string> {
  try {
    const folder = mkdtempSync(resolve(tmpdir(), "fluxbundle-serve-"));
    process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
    const kubeconfig = join(folder, "kubeconfig");
    writeFileSync(kubeconfig, JSON.stringify(kubeconfigOf(server), null, 2), { mode: 0o600 });
    return { KUBECONFIG: kubeconfig, KUBECACHEDIR: join(folder, "cache") };
  } catch (error) {
    throw new BundleError(`cannot write a kubeconfig in ${tmpdir()}: ${causeOf(error)}. Set TMPDIR to another folder.`);
  }
}
