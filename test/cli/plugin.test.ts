import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/bundling/bundle.ts";
import { programNameOf } from "../../src/cli/program.ts";
import { scratchFolder } from "../support/cli.ts";
import { served } from "../support/collected.ts";
import { runProcess } from "../support/process.ts";

const run = (path: string, args: string[], cwd?: string) =>
  runProcess(process.execPath, [path, ...args], { env: {}, cwd });

it.each([
  ["/home/a/.fluxcd/plugins/flux-bundle", "flux bundle"],
  ["flux-bundle", "flux bundle"],
  ["C:\\Users\\a\\.fluxcd\\plugins\\Flux-Bundle.EXE", "flux bundle"],
  ["C:\\flux-bundle\\kubectl-fluxbundle.exe", "kubectl fluxbundle"],
  ["/opt/flux-bundle/kubectl-fluxbundle", "kubectl fluxbundle"],
])("%s is called %s", (executable, name) => {
  expect(programNameOf(executable)).toBe(name);
});

it.each([
  ["kubectl-fluxbundle", ["--help"], /^kubectl fluxbundle </],
  ["flux-bundle", ["--help"], /^flux bundle </],
  ["flux-bundle", ["__complete", "coll"], /^collect\t.*\n:4\n$/],
  ["kubectl_complete-fluxbundle", ["coll"], /^collect\t.*\n:4\n$/],
  ["kubectl_complete-fluxbundle", ["--version"], /^--version\t/],
])("the package's %s answers %s", async (name, args, output) => {
  expect((await run(join(ROOT, manifest.bin[name]), args)).stdout).toMatch(output);
});

it("suggests commands in the name of the link that it was started by", async () => {
  const { kubeconfig, folder } = await served("title: healthy");
  const link = join(scratchFolder(), "flux-bundle");
  symlinkSync(join(ROOT, "bin", "kubectl-fluxbundle"), link);
  const { stdout } = await run(link, ["--kubeconfig", kubeconfig, "collect", "-o", "b.tgz"], folder);
  expect(stdout).toContain("flux bundle summarize b.tgz");
});
