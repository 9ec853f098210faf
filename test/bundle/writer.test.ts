import { execFileSync } from "node:child_process";
import { createWriteStream, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readBundle } from "../../src/bundle/reader.ts";
import { writeBundle } from "../../src/bundle/writer.ts";
import { fileOf, folderOf, SAMPLE, TOP } from "./archives.ts";

const upTo = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

// A header holds a name of 100 bytes below a folder of 155, and a file is padded to blocks of 512.
const CASES = {
  "names of every length": upTo(60, 250).map((length) => [`pods/${"n".repeat(length)}`, `${length}`]),
  "folders of every length": upTo(60, 250).map((length) => [`pods/${"f".repeat(length)}/main.log`, `${length}`]),
  "names that are not ASCII": upTo(1, 120).map((length) => [`notes/${"é".repeat(length)}`, `${length}`]),
  "sizes around a block": [0, 1, 511, 512, 513, 1024].map((size) => [`pods/${size}.log`, "x".repeat(size)]),
};

describe.each(Object.entries(CASES))("an archive with %s", (_, entries) => {
  async function written() {
    const path = fileOf("");
    const files = new Map([...SAMPLE.files, ...entries]);
    await writeBundle({ collectedAt: SAMPLE.index.collectedAt, files }, createWriteStream(path));
    return path;
  }

  it("reads back whole", async () => {
    const { files } = await readBundle(await written());
    expect(entries.map(([name]) => [name, files.get(name)])).toEqual(entries);
  });

  it("unpacks with the system's tar, into private files of the collection's time", async () => {
    const folder = folderOf();
    execFileSync("tar", ["-xzf", await written(), "-C", folder]);
    expect(entries.map(([name]) => [name, readFileSync(join(folder, TOP, name), "utf8")])).toEqual(entries);
    const { mode, mtime } = statSync(join(folder, TOP, entries.at(-1)[0]));
    expect([mode & 0o777, mtime]).toEqual([0o600, new Date(SAMPLE.index.collectedAt)]);
  });
});
