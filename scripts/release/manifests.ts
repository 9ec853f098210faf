// Writes checksums and the krew and Flux catalog manifests beside a release's archives.
// The repository and the tag come from the workflow's environment.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import manifest from "../../package.json" with { type: "json" };
import { archiveName, binaryName, PLATFORMS } from "./platforms.ts";

function refuse(message: string): never {
  console.error(`error: ${message}`);
  process.exit(1);
}

function setting(name: string): string {
  return process.env[name] || refuse(`${name} is not set. The release workflow sets it.`);
}

const { version, description } = manifest;
const folder = process.argv[2] ?? refuse("Name the folder that holds the archives.");
const homepage = `${setting("GITHUB_SERVER_URL")}/${setting("GITHUB_REPOSITORY")}`;
const tag = setting("GITHUB_REF_NAME");
if (tag !== `v${version}`) refuse(`The tag is ${tag}, but package.json has version ${version}. Tag v${version}.`);

const downloads = PLATFORMS.map((platform) => {
  const name = archiveName(version, platform);
  const path = join(folder, name);
  if (!existsSync(path)) refuse(`${path} is missing. A release has every platform.`);
  const sha256 = createHash("sha256").update(readFileSync(path)).digest("hex");
  return { ...platform, name, sha256, url: `${homepage}/releases/download/${tag}/${name}`, bin: binaryName(platform) };
});

const krew = {
  apiVersion: "krew.googlecontainertools.github.com/v1alpha2",
  kind: "Plugin",
  metadata: { name: "fluxbundle" },
  spec: {
    version: tag,
    homepage,
    shortDescription: "Collect and diagnose Flux support bundles",
    description: `${description}.\n`,
    caveats: "For tab completion, put a link to kubectl-fluxbundle named\nkubectl_complete-fluxbundle on your PATH.\n",
    platforms: downloads.map(({ os, arch, url, sha256, bin }) => ({
      selector: { matchLabels: { os, arch } },
      uri: url,
      sha256,
      bin,
    })),
  },
};

const flux = {
  apiVersion: "cli.fluxcd.io/v1beta1",
  kind: "Plugin",
  name: "bundle",
  description,
  homepage,
  source: homepage,
  bin: "flux-bundle",
  versions: [
    {
      version,
      // flux saves the file at extractPath under the name in bin, so one archive serves both hosts.
      platforms: downloads.map(({ os, arch, url, sha256, bin }) => ({
        os,
        arch,
        url,
        checksum: `sha256:${sha256}`,
        extractPath: bin,
      })),
    },
  ],
};

writeFileSync(join(folder, "checksums.txt"), downloads.map(({ sha256, name }) => `${sha256}  ${name}\n`).join(""));
// Each catalog wants the file to be named after the plugin.
writeFileSync(join(folder, "fluxbundle.yaml"), stringify(krew, { version: "1.1" }));
writeFileSync(join(folder, "bundle.yaml"), stringify(flux, { version: "1.1" }));
