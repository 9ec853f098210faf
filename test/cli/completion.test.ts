import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { COMMANDS, nameOf } from "../../src/cli/commands.ts";
import { runCli, scratchFolder } from "../support/cli.ts";

const contexts = (...names: string[]) => JSON.stringify({ contexts: names.map((name) => ({ name, context: {} })) });

async function complete(line: string) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "config"), contexts("prod", "preview", "dev", "p\x1b[2J"));
  writeFileSync(join(cwd, "other"), contexts("lab"));
  writeFileSync(join(cwd, "broken"), "{");
  const env = { KUBECONFIG: "config", HOME: cwd };
  const { code, stdout, stderr } = await runCli(["__complete", ...line.split(" ")], { cwd, env });
  expect([code, stderr]).toEqual([0, ""]);
  return stdout.match(/^[^\t\n]+/gm);
}

it.each([
  ["", [...COMMANDS.map(nameOf), ":4"]],
  ["su", ["summarize", ":4"]],
  ["collect --cont", ["--contexts", "--context", ":4"]],
  ["collect ", [":4"]],
  ["collect -o ", [":0"]],
  ["collect --kubeconfig ", [":0"]],
  ["collect --since ", [":4"]],
  ["summarize ", [":0"]],
  ["summarize b.tgz -o j", ["json", ":4"]],
  ["summarize --output=m", ["markdown", ":4"]],
  ["collect --context p", ["preview", "prod", ":4"]],
  ["collect --contexts prod,", ["prod,dev", "prod,preview", ":4"]],
  ["collect --kubeconfig other --context ", ["lab", ":4"]],
  ["rbac --kubeconfig=~/other --context=", ["lab", ":4"]],
  ["collect --kubeconfig broken --context ", [":4"]],
])("completes %j", async (line, expected) => {
  expect(await complete(line)).toEqual(expected);
});

it.each(COMMANDS.map(nameOf))("offers the flags that %s --help lists", async (name) => {
  const { stdout } = await runCli([name, "--help"]);
  const listed = [...stdout.split("Examples:")[0].matchAll(/^ {2}(?:-\w, | {4})?(--[\w-]+)/gm)].map(([, flag]) => flag);
  expect((await complete(`${name} --`)).sort()).toEqual([...listed, ":4"].sort());
});
