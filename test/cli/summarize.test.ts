import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { reportSchema } from "../../src/diagnose/report-schema.ts";
import { runCli } from "../support/cli.ts";
import { served } from "../support/collected.ts";

const CLUSTERS = {
  healthy: "title: healthy",
  warning: "faults: [{ path: /log$, status: 500, message: 'dial tcp 10.0.1.11:10250: connect: connection refused' }]",
  error: "workloads: { flux-system/source-controller: { state: crashloop, exitCode: 137, reason: OOMKilled } }",
};

async function bundleOf(cluster: string) {
  const { kubeconfig, folder, server } = await served(cluster);
  await runCli(["collect", "--kubeconfig", kubeconfig, "-o", join(folder, "b.tgz")]);
  server.close();
  return join(folder, "b.tgz");
}

describe("summarize", () => {
  it.each([
    ["healthy", [0, 0, 0]],
    ["warning", [0, 0, 3]],
    ["error", [0, 3, 3]],
  ])("exits for a %s bundle with %j: plain, --fail-on error, --fail-on warning", async (cluster, codes) => {
    const bundle = await bundleOf(CLUSTERS[cluster]);
    const runs = await Promise.all(
      [[], ["--fail-on", "error"], ["--fail-on", "warning"]].map((flags) => runCli(["summarize", bundle, ...flags])),
    );

    expect(runs.map(({ code }) => code)).toEqual(codes);
  });

  it("prints JSON that fits the published schema", async () => {
    const { stdout } = await runCli(["summarize", await bundleOf(CLUSTERS.error), "-o", "json"]);

    expect(reportSchema.parse(JSON.parse(stdout))).toEqual(JSON.parse(stdout));
    await expect(`${JSON.stringify(z.toJSONSchema(reportSchema, { io: "input" }), null, 2)}\n`).toMatchFileSnapshot(
      "../../docs/summary.schema.json",
    );
  });

  it("says that a bundle is cut short", async () => {
    const { code, stderr } = await runCli(["summarize", "-"], {
      input: readFileSync(await bundleOf(CLUSTERS.healthy)).subarray(0, 4000),
    });

    expect(code).toBe(1);
    expect(stderr).toMatch(/truncated|cut/);
  });
});
