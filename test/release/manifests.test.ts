import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { version } from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/bundling/bundle.ts";
import { archiveName, PLATFORMS } from "../../scripts/release/platforms.ts";
import { scratchFolder } from "../support/cli.ts";
import { runProcess } from "../support/process.ts";

const WORKFLOW = {
  GITHUB_SERVER_URL: "https://git.example.com",
  GITHUB_REPOSITORY: "team/tool",
  GITHUB_REF_NAME: `v${version}`,
};
const WINDOWS = `kubectl-fluxbundle_${version}_windows_amd64.tar.gz`;

const yamlAt = (...path: string[]) => parse(readFileSync(join(...path), "utf8"));

function archives() {
  const folder = scratchFolder();
  for (const platform of PLATFORMS)
    writeFileSync(join(folder, archiveName(version, platform)), JSON.stringify(platform));
  return folder;
}

function generate(folder: string, env = {}) {
  const args = ["--import", "tsx", "scripts/release/manifests.ts", folder];
  return runProcess(process.execPath, args, { cwd: ROOT, env: { ...WORKFLOW, ...env } });
}

it("describes each archive to sha256sum, krew and flux, at the workflow's own repository", async () => {
  const folder = archives();
  expect((await generate(folder)).code).toBe(0);

  const inFolder = { cwd: folder, encoding: "utf8" } as const;
  const [sha256] = execFileSync("sha256sum", [WINDOWS], inFolder).split(" ");
  const url = `https://git.example.com/team/tool/releases/download/v${version}/${WINDOWS}`;
  const { spec } = yamlAt(folder, "fluxbundle.yaml");
  const flux = yamlAt(folder, "bundle.yaml");
  expect(execFileSync("sha256sum", ["-c", "checksums.txt"], inFolder).match(/: OK$/gm)).toHaveLength(5);
  expect([spec.version, spec.platforms.length]).toEqual([`v${version}`, 5]);
  expect(spec.platforms).toContainEqual({
    selector: { matchLabels: { os: "windows", arch: "amd64" } },
    uri: url,
    sha256,
    bin: "kubectl-fluxbundle.exe",
  });
  expect(flux).toMatchObject({ name: "bundle", bin: "flux-bundle", versions: [{ version }] });
  expect(flux.versions[0].platforms).toContainEqual({
    os: "windows",
    arch: "amd64",
    url,
    checksum: `sha256:${sha256}`,
    extractPath: "kubectl-fluxbundle.exe",
  });
});

it.each([
  ["a missing platform", {}, /windows_amd64.* is missing/],
  ["another version's tag", { GITHUB_REF_NAME: "v99.0.0" }, /The tag is v99/],
  ["an unknown repository", { GITHUB_REPOSITORY: "" }, /GITHUB_REPOSITORY is not set/],
])("refuses %s and writes nothing", async (_, env, message) => {
  const folder = archives();
  rmSync(join(folder, WINDOWS));
  const { code, stderr } = await generate(folder, env);
  expect([code, readdirSync(folder).length]).toEqual([1, 4]);
  expect(stderr).toMatch(message);
});

it("builds every platform, on the Node that the image has", () => {
  const { env, jobs } = yamlAt(ROOT, ".github/workflows/release.yaml");
  expect(jobs.build.strategy.matrix.include.map(({ platform }) => platform)).toEqual(
    PLATFORMS.map(({ os, arch }) => `${os}_${arch}`),
  );
  expect(readFileSync(join(ROOT, "Dockerfile"), "utf8")).toContain(`FROM node:${env.NODE_VERSION}-`);
});
