import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { gapSchema, indexSchema } from "../../src/bundle/index-schema.ts";
import { readBundle } from "../../src/bundle/reader.ts";
import { TABLES } from "../../src/bundle/tables.ts";
import { diagnose } from "../../src/diagnose/diagnose.ts";

// Never edit format-1/: it stands for the bundles that are already attached to tickets.
it("opens a bundle of format 1 and loses nothing", async () => {
  const snapshot = await readBundle(fileURLToPath(new URL("format-1", import.meta.url)));
  const tables = "resources references helmRevisions workloads services finalizerCounts deleting finalized".split(" ");
  expect(tables.filter((table) => snapshot.rows(table).length !== 1)).toEqual([]);
  expect(snapshot.gaps.map(({ what }) => what)).toEqual(["nodes"]);
  expect(snapshot.find({ kind: "Pod", namespace: "flux-system", name: "source-controller" })).toBeDefined();
});

// Nor format-1.tgz, which `collect --probe` wrote on the test cluster.
it("opens a collected archive of format 1, whole, and diagnoses it", async () => {
  const snapshot = await readBundle(fileURLToPath(new URL("format-1.tgz", import.meta.url)));
  const { findings } = diagnose(snapshot, { program: "kubectl fluxbundle" });

  expect(snapshot.index.files.filter((path) => !snapshot.files.has(path))).toEqual([]);
  expect(snapshot.gaps.filter(({ harmless }) => !harmless)).toEqual([]);
  expect(findings.map(({ cause }) => cause)).toEqual(["controller-crash", "dns"]);
});

it("documents every field of the index and every table", () => {
  const page = readFileSync(new URL("../../docs/bundle.md", import.meta.url), "utf8");
  const tables = Object.values(TABLES);
  const fields = [indexSchema, gapSchema, ...tables.map(({ row }) => row)].flatMap(({ shape }) => Object.keys(shape));
  const names = [...fields, ...tables.map(({ file }) => file)];
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
