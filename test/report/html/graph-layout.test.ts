import fc from "fast-check";
import { expect, it } from "vitest";
import { forestOf } from "../../../src/report/html/forest.ts";
import { layOut } from "../../../src/report/html/graph-layout.ts";
import { kustomizations, REPORT } from "../reports.ts";

const boxesOf = (objects, culprit = "") => layOut(forestOf(objects), ({ name }) => name === culprit);
const shownIn = (boxes) =>
  boxes.flatMap(({ vertex, members }) => (vertex ? [vertex] : members)).map(({ name }) => name);
const previous = (at: number) => (at > 0 ? [at - 1] : []);

it("draws a source, then what waits for it, from left to right", () => {
  expect(boxesOf(REPORT.objects).map(({ vertex, column, row }) => [vertex.kind, vertex.name, column, row])).toEqual([
    ["GitRepository", "fleet", 0, 0],
    ["Kustomization", "fleet", 1, 0],
    ["Kustomization", "apps", 2, 0],
  ]);
});

it("hangs an object under the need that fails", () => {
  const boxes = boxesOf(
    kustomizations(
      3,
      (at) => (at === 2 ? [0, 1] : []),
      (at) => at !== 1,
    ),
  );

  expect(boxes.find(({ vertex }) => vertex.name === "k2").parent.vertex.name).toBe("k0");
});

it("draws what is needed but not in the bundle", () => {
  expect(
    boxesOf(
      kustomizations(
        1,
        () => [7],
        () => true,
      ),
    )[0].vertex,
  ).toMatchObject({ name: "k7", state: "missing" });
});

it.each([
  [
    "500 under one source",
    kustomizations(
      500,
      (at) => (at > 0 ? [0] : []),
      (at) => at === 499,
    ),
    "k499",
  ],
  [
    "500 that all fail apart",
    kustomizations(
      500,
      () => [],
      () => true,
    ),
    "k321",
  ],
  [
    "a bushy tree",
    kustomizations(
      500,
      (at) => (at > 0 ? [at >> 2] : []),
      (at) => at > 0,
    ),
    "k1",
  ],
  ["a chain that fails midway", kustomizations(20_000, previous, (at) => at >= 9000), "k9000"],
  [
    "a ring",
    kustomizations(
      20_000,
      (at) => [(at + 1) % 20_000],
      () => true,
    ),
    "k77",
  ],
  [
    "one that needs itself",
    kustomizations(
      1,
      () => [0],
      () => true,
    ),
    "k0",
  ],
])("keeps %s on one screen, with the culprit in a box of its own", (_, objects, culprit) => {
  const boxes = boxesOf(objects, culprit);

  expect(boxes.map(({ vertex }) => vertex?.name)).toContain(culprit);
  expect(Math.max(...boxes.map(({ column }) => column))).toBeLessThan(5);
  expect(Math.max(...boxes.map(({ row }) => row))).toBeLessThan(40);
  expect(shownIn(boxes)).toHaveLength(objects.length);
});

it("shows or counts each object of any graph once, and no box covers another", () => {
  const graphs = fc.array(fc.tuple(fc.array(fc.nat(), { maxLength: 3 }), fc.boolean()), {
    maxLength: 120,
    size: "max",
  });

  fc.assert(
    fc.property(graphs, (graph) => {
      const objects = kustomizations(
        graph.length,
        (at) => graph[at][0].map((need) => need % graph.length),
        (at) => graph[at][1],
      );
      const boxes = boxesOf(objects);

      expect(shownIn(boxes).sort()).toEqual(objects.map(({ name }) => name).sort());
      expect(new Set(boxes.map(({ column, row }) => `${column} ${row}`)).size).toBe(boxes.length);
    }),
    { seed: 6 },
  );
});
