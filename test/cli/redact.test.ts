import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { runCli, scratchFolder } from "../support/cli.ts";
import { served } from "../support/collected.ts";

const INCIDENT = `
objects:
  - kind: GitRepository
    metadata: { name: flux-system, namespace: flux-system }
    spec: { url: https://git.hooli.com/nucleus }
    status:
      conditions: [{ type: Ready, status: "False", reason: GitOperationFailed, message: "dial tcp: lookup git.hooli.com on 10.96.0.10:53: no such host" }]`;

async function inFolder() {
  const { kubeconfig } = await served(INCIDENT);
  const cwd = scratchFolder();
  const run = (line) => runCli(line.split(" "), { cwd, env: { KUBECONFIG: kubeconfig } });
  return { cwd, run, unpacked: (name) => gunzipSync(readFileSync(join(cwd, name))).toString() };
}

describe("collect", () => {
  it("hides a masked text in the bundle and on the terminal", async () => {
    const { run, unpacked } = await inFolder();
    const { stdout, stderr } = await run("collect -o b.tgz --mask HOOLI --mask-pattern (?i)NUC\\w+");
    expect(stdout).toMatch(/git\.masked\dx\.com does not resolve/);
    expect(stdout + stderr + unpacked("b.tgz")).not.toMatch(/hooli|nucleus/i);
  });

  it("writes a private key beside the bundle, and replaces one only with --force", async () => {
    const { cwd, run, unpacked } = await inFolder();
    const key = join(cwd, "b.tgz.key.json");
    writeFileSync(key, "mine");
    expect([(await run("collect -o b.tgz --anonymize")).code, readdirSync(cwd)]).toEqual([1, ["b.tgz.key.json"]]);

    const { stdout } = await run("collect -o b.tgz --anonymize --force");
    const { hosts } = JSON.parse(readFileSync(key, "utf8"));
    expect(hosts[/(\S+) does not resolve/.exec(stdout)[1]]).toBe("git.hooli.com");
    expect([statSync(key).mode & 0o777, readdirSync(cwd)]).toEqual([0o600, ["b.tgz", "b.tgz.key.json"]]);
    expect(stdout + unpacked("b.tgz")).not.toMatch(/hooli|nucleus/);
    expect(unpacked("b.tgz")).toContain('"anonymized": true');
  });

  it("puts the key into the working folder with -o -", async () => {
    const { cwd, run } = await inFolder();
    const { stdoutBytes, stderr } = await run("collect -o - --anonymize");
    expect(readdirSync(cwd)).toEqual([/fluxbundle-\w+\.key\.json/.exec(stderr)[0]]);
    expect(gunzipSync(stdoutBytes).toString()).not.toContain("hooli");
  });
});

describe("redact", () => {
  it("replaces its input only with --force, rewrites the summary, and changes nothing the second time", async () => {
    const { cwd, run, unpacked } = await inFolder();
    await run("collect -o b.tgz");
    const refused = await run("redact b.tgz -o b.tgz --mask hooli");
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining("--force")]);

    await run("redact b.tgz -o b.tgz --force --mask nucleus --anonymize");
    await run("redact b.tgz -o c.tgz --mask nucleus --anonymize");
    const summary = execFileSync("tar", ["-xzOf", "b.tgz", "--wildcards", "*/SUMMARY.md"], { cwd, encoding: "utf8" });
    expect(unpacked("b.tgz")).not.toMatch(/hooli|nucleus/);
    expect(unpacked("c.tgz")).toBe(unpacked("b.tgz"));
    expect((await run("summarize b.tgz -o markdown")).stdout).toBe(summary);
  });

  it.each([
    [["--mask-pattern", "hooli("], 2, /not a regular expression/],
    [["--mask-pattern", "hooli[[:digit:]]"], 2, /not a regular expression/],
    [["--mask-pattern", "a", "--mask-pattern", "(hooli)*"], 2, /number 2 matches empty text/],
    [["--mask-pattern", "\\b"], 2, /matches empty text/],
    [["--mask", " "], 2, /not empty/],
    [[], 1, /gone\.tgz does not exist/],
  ])("refuses %j and leaves no file", async (flags, exitCode, message) => {
    const cwd = scratchFolder();
    const { code, stderr } = await runCli(["redact", "gone.tgz", "-o", "out.tgz", ...flags], { cwd });
    expect([code, readdirSync(cwd)]).toEqual([exitCode, []]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain("hooli");
  });
});
