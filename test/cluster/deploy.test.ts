// Runs deploy/ for real. The lab has no image builder, so the image is put together by hand, as bare as the Dockerfile's.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chownSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { THIS_PLATFORM } from "../../scripts/release/platforms.ts";
import { scratchFolder } from "../support/cli.ts";
import { apply, deleteNamespace, getJson, inLab, kubectl, labKubeconfig, unpack, waitUntil } from "./support/index.ts";
import { BINARY_FOLDER, ROOT } from "./support/paths.ts";

const IMAGE = "localhost/kubectl-fluxbundle:lab";
const USER = 65532;

const inNamespace = (...args: string[]) => kubectl(["-n", "fluxbundle", ...args]);

/** The binary and the libraries that it links, started as the Dockerfile starts it. */
async function importImage() {
  const cwd = scratchFolder();
  const dockerfile = readFileSync(join(ROOT, "Dockerfile"), "utf8");
  const config = {
    Entrypoint: JSON.parse(/^ENTRYPOINT (.*)/m.exec(dockerfile)[1]),
    User: /^USER (.*)/m.exec(dockerfile)[1],
  };
  const binary = join(BINARY_FOLDER, "kubectl-fluxbundle");
  for (const library of execFileSync("ldd", [binary], { encoding: "utf8" }).match(/\/\S+/g))
    cpSync(library, join(cwd, "root", library), { dereference: true });
  cpSync(binary, join(cwd, "root", config.Entrypoint[0]));
  execFileSync("tar", ["-C", "root", "-cf", "layer.tar", "."], { cwd });

  const digest = createHash("sha256")
    .update(readFileSync(join(cwd, "layer.tar")))
    .digest("hex");
  const rootfs = { type: "layers", diff_ids: [`sha256:${digest}`] };
  writeFileSync(
    join(cwd, "config.json"),
    JSON.stringify({ os: "linux", architecture: THIS_PLATFORM.arch, config, rootfs }),
  );
  writeFileSync(
    join(cwd, "manifest.json"),
    JSON.stringify([{ Config: "config.json", Layers: ["layer.tar"], RepoTags: [IMAGE] }]),
  );
  execFileSync("tar", ["-cf", "image.tar", "manifest.json", "config.json", "layer.tar"], { cwd });
  const { code, stderr } = await inLab(["ctr", "images", "import", "image.tar"], { cwd });
  if (code !== 0) throw new Error(stderr);
}

/** An overlay such as a user would write, rendered. */
function overlay(resource: string) {
  const folder = scratchFolder();
  cpSync(join(ROOT, "deploy"), join(folder, "deploy"), { recursive: true });
  const images = [
    { name: "kubectl-fluxbundle", newName: "localhost/kubectl-fluxbundle", newTag: "lab" },
    { name: "busybox", newName: "localhost/busybox", newTag: "lab" },
  ];
  writeFileSync(join(folder, "kustomization.yaml"), JSON.stringify({ resources: [resource], images }));
  return kubectl(["kustomize", folder]);
}

/** The lab provisions no storage. This volume is root's, as a new disk is, and already holds eight old bundles. */
function fullVolume() {
  const path = join(dirname(labKubeconfig()), "bundles");
  mkdirSync(path, { mode: 0o755 });
  for (const day of "12345678") {
    const bundle = join(path, `fluxbundle-2020010${day}T000000Z.tgz`);
    writeFileSync(bundle, "", { mode: 0o600 });
    chownSync(bundle, USER, USER);
  }
  return `
apiVersion: v1
kind: PersistentVolume
metadata: {name: bundles}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: "${path}"}
  claimRef: {namespace: fluxbundle, name: bundles}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: Exists}]}]}}`;
}

it("collects as a restricted job with the least role, keeps eight bundles, and lets them be copied out", async () => {
  await importImage();
  const manifests = `${fullVolume()}\n---\n${await overlay("deploy")}`;
  onTestFinished(async () => {
    await deleteNamespace("fluxbundle");
    await kubectl(["delete", "--ignore-not-found", "-f", "-"], { input: manifests });
  });
  await apply(manifests);
  await inNamespace("patch", "cronjob", "fluxbundle", "-p", '{"spec":{"suspend":true}}');
  await inNamespace("create", "job", "now", "--from=cronjob/fluxbundle");
  await waitUntil("the job has ended", async () => {
    const { status } = await getJson(["-n", "fluxbundle", "job", "now"]);
    return status.succeeded || status.failed;
  });
  const [, name] = /Wrote \/bundles\/(\S+)/.exec(await inNamespace("logs", "job/now")) ?? [];
  expect(name).toMatch(/^fluxbundle-/);

  await apply(await overlay("deploy/reader.yaml"));
  await inNamespace("wait", "pod/reader", "--for=condition=Ready", "--timeout=120s");
  const copy = join(scratchFolder(), "bundles");
  await inNamespace("cp", "reader:/bundles", copy);
  const kept = readdirSync(copy);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([8, "fluxbundle-20200102T000000Z.tgz", name]);

  const files = await unpack(join(copy, name));
  const refused = JSON.parse(files.get("index.json")).gaps.filter(({ kind }) => kind === "forbidden");
  expect([...new Set(refused.map(({ what }) => what))]).toEqual(["secrets"]);
  expect([...files.values()].some((text) => text.includes("stand-in started"))).toBe(true);
});
