import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import * as z from "zod";
import { diffSchema } from "../../src/diff/diff-schema.ts";
import { runCli } from "../support/cli.ts";
import { served } from "../support/collected.ts";

async function bundleAt(version: string) {
  const { kubeconfig, folder } = await served(`version: ${version}`);
  await runCli(["collect", "--kubeconfig", kubeconfig, "-o", join(folder, "b.tgz")]);
  return join(folder, "b.tgz");
}

it("prints each format, and exits with 0 though there are differences", async () => {
  const bundles = await Promise.all(["v1.33.4", "v1.34.0"].map(bundleAt));
  const [text, markdown, json] = await Promise.all(
    [[], ["-o", "markdown"], ["-o", "json"]].map((flags) => runCli(["diff", ...bundles, ...flags])),
  );

  expect(text).toMatchObject({ code: 0, stderr: "", stdout: expect.stringContaining("version: v1.33.4 → v1.34.0") });
  expect(markdown).toMatchObject({ code: 0, stdout: expect.stringContaining("```diff\n~ Kubernetes") });
  expect(diffSchema.parse(JSON.parse(json.stdout))).toEqual(JSON.parse(json.stdout));
  await expect(`${JSON.stringify(z.toJSONSchema(diffSchema, { io: "input" }), null, 2)}\n`).toMatchFileSnapshot(
    "../../docs/diff.schema.json",
  );
});

it("takes either bundle from standard input", async () => {
  const bundle = await bundleAt("v1.33.4");

  for (const args of [
    ["-", bundle],
    [bundle, "-"],
  ])
    expect(await runCli(["diff", ...args], { input: readFileSync(bundle) })).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/\nNo differences\n$/),
    });
});

it.each([
  [["a.tgz"], 2, /Not enough/],
  [["-", "-"], 2, /Standard input holds one bundle/],
  [["a.tgz", "b.tgz", "-o", "html"], 2, /Choices/],
  [["a.tgz", "b.tgz"], 1, /a\.tgz does not exist/],
])("refuses %j", async (args, code, message) => {
  expect(await runCli(["diff", ...args])).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(message) });
});
