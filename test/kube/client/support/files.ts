import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that holds the given files, all executable, until the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "fluxbundle-kube-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o700 });
  }
  return folder;
}

/** A kubeconfig, as JSON, whose context, cluster and user share one name. */
export function kubeconfigOf({ name = "test", cluster = {}, user = {}, context = {} }) {
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: name, ...context } }],
    clusters: [{ name, cluster }],
    users: [{ name, user }],
  });
}
