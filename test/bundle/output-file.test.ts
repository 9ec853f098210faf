import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { constants } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { expect, it } from "vitest";
import { BundleError } from "../../src/bundle/bundle-error.ts";
import { reserveOutput } from "../../src/bundle/output-file.ts";
import { folderOf } from "./archives.ts";

const write = (stream) => pipeline(Readable.from(["bundle"]), stream);
const save = async (path, force = false, writer = write) => (await reserveOutput(path, { force })).commit(writer);

function place() {
  const folder = folderOf();
  return { folder, path: join(folder, "out.tgz") };
}

/** Runs a commit in a process of its own, inside a shell command where `"$@"` stands for it. */
function commitElsewhere(shell, path, writer) {
  const module = new URL("../../src/bundle/output-file.ts", import.meta.url).href;
  const script = `const { reserveOutput } = await import(${JSON.stringify(module)});
    const output = await reserveOutput(${JSON.stringify(path)}, { force: false });
    await output.commit(${writer}).catch((error) => console.error(error.message));`;
  const node = [process.execPath, "--import=tsx", "--input-type=module", "-e", script];
  return spawnSync("sh", ["-c", shell, "sh", ...node], { encoding: "utf8" });
}

it("shows the file only when it is whole, and to its owner alone", async () => {
  const { folder, path } = place();
  const bytes = await save(path, false, async (stream) => {
    await write(stream);
    expect(readdirSync(folder)).not.toContain("out.tgz");
  });
  expect([bytes, readFileSync(path, "utf8"), statSync(path).mode & 0o777]).toEqual([6, "bundle", 0o600]);
  expect(readdirSync(folder)).toEqual(["out.tgz"]);
});

it("holds no file while it is only reserved", async () => {
  const { folder, path } = place();
  const output = await reserveOutput(path, { force: false });
  expect(readdirSync(folder)).toEqual([]);
  output.discard();
  expect(readdirSync(folder)).toEqual([]);
});

it.each([
  ["taken", "already exists"],
  ["dangling", "already exists"],
  ["folder", "is a folder"],
  ["new/", "is a folder"],
  ["missing/out.tgz", "its folder does not exist"],
  ["taken/out.tgz", "not a directory"],
  ["n".repeat(300), "name too long"],
])("refuses %s at once", async (name, message) => {
  const folder = folderOf([
    ["taken", "old"],
    ["folder/file", ""],
  ]);
  symlinkSync("nowhere", join(folder, "dangling"));
  const reserved = reserveOutput(join(folder, name), { force: false });
  await expect(reserved).rejects.toThrow(BundleError);
  await expect(reserved).rejects.toThrow(message);
});

it.skipIf(process.getuid?.() === 0)("refuses a read-only folder at once", async () => {
  const { folder, path } = place();
  chmodSync(folder, 0o500);
  await expect(reserveOutput(path, { force: true })).rejects.toThrow("permission denied");
});

it("keeps a file that appears meanwhile", async () => {
  const { folder, path } = place();
  const output = await reserveOutput(path, { force: false });
  writeFileSync(path, "theirs");
  await expect(output.commit(write)).rejects.toThrow("already exists");
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["out.tgz"], "theirs"]);
});

it("replaces with force, through a link too", async () => {
  const folder = folderOf([["old", "old"]]);
  symlinkSync("old", join(folder, "link"));
  await save(join(folder, "link"), true);
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect([readFileSync(join(folder, "old"), "utf8"), statSync(join(folder, "old")).mode & 0o777]).toEqual([
    "bundle",
    0o600,
  ]);
});

it("names a full disk, and keeps the old file", async () => {
  const { folder, path } = place();
  writeFileSync(path, "old");
  const full = Object.assign(new Error(), { code: "ENOSPC", errno: -constants.errno.ENOSPC, syscall: "write" });
  const saved = save(path, true, (stream) => write(stream.destroy(full)));
  await expect(saved).rejects.toThrow("no space left on device. Free some space");
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["out.tgz"], "old"]);
});

it("passes on the writer's own failure, and leaves nothing", async () => {
  const { folder, path } = place();
  await expect(save(path, false, () => Promise.reject(new RangeError("mine")))).rejects.toThrow(RangeError);
  expect(readdirSync(folder)).toEqual([]);
});

it("leaves nothing when the system refuses a write midway", () => {
  const { folder, path } = place();
  const { stderr } = commitElsewhere('ulimit -f 2000; "$@"', path, "async (stream) => stream.end(Buffer.alloc(4e6))");
  expect(stderr).toMatch("file too large");
  expect(readdirSync(folder)).toEqual([]);
});

it("leaves nothing when the process exits midway", () => {
  const { folder, path } = place();
  const writer = '(stream) => new Promise(() => stream.write("half", () => process.exit(130)))';
  expect(commitElsewhere('"$@"', path, writer).status).toBe(130);
  expect(readdirSync(folder)).toEqual([]);
});

it("writes to a FIFO without replacing it", async () => {
  const { path } = place();
  execFileSync("mkfifo", [path]);
  expect(await Promise.all([save(path, true), readFile(path, "utf8")])).toEqual([6, "bundle"]);
  expect(statSync(path).isFIFO()).toBe(true);
});

it.each(['"$@" >', '"$@" | cat >'])("writes to /dev/stdout in %s file", (shell) => {
  const { path } = place();
  commitElsewhere(`${shell} '${path}'`, "/dev/stdout", 'async (stream) => stream.end("bundle")');
  expect(readFileSync(path, "utf8")).toBe("bundle");
});
