import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pageOf } from "../../../src/kube/client/page.ts";

const FILLING = "é😀 ".repeat(500);
const metadata = { continue: "next", resourceVersion: "7" };
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const builtIn = (index, spec = {}) => ({ metadata: { name: `a-${index}` }, spec: { ...spec, FILLING } });
const custom = (index, spec = {}) => ({ apiVersion: "example.com/v1", kind: "Widget", ...builtIn(index, spec) });
const claims = { volumeClaimTemplates: times(3, builtIn) };
const bytesOf = (list) => Buffer.from(`${JSON.stringify(list)}\n`);

function read(body) {
  const { list, batches } = pageOf(body);
  const all = [...batches];
  return { metadata: list.metadata, items: all.flat(), batches: all.length };
}

describe("a large page comes in batches", () => {
  it.each([
    ["with its metadata first, as built-in kinds have it", { kind: "PodList", metadata, items: times(200, builtIn) }],
    ["with its metadata last, as custom kinds have it", { items: times(200, custom), kind: "WidgetList", metadata }],
    ["with a further list after the items", { items: times(200, builtIn), metadata, warnings: ["a"] }],
    [
      "with texts that look like the start of an item",
      { metadata, items: times(200, (index) => builtIn(index, { text: JSON.stringify(claims) })) },
    ],
  ])("%s", (_, list) => {
    const { batches, ...page } = read(bytesOf(list));
    expect(page).toEqual({ metadata, items: list.items });
    expect(batches).toBeGreaterThan(5);
  });
});

describe("a page is read whole", () => {
  const items = times(200, builtIn);

  it.each([
    ["if it is indented", { metadata, items }, 2],
    ["if it has one large item", { metadata, items: [builtIn(0, { items })] }],
    ["if its items hold objects that open as they do", { metadata, items: times(50, (at) => builtIn(at, claims)) }],
    ["if only its first items do", { metadata, items: [...times(50, (at) => builtIn(at, claims)), ...items] }],
    ["if another field holds items first", { other: { items }, metadata, items: items.slice(3) }],
  ])("%s", (_, list, indent) => {
    expect(read(Buffer.from(JSON.stringify(list, null, indent)))).toMatchObject({ metadata, items: list.items });
  });

  it("whatever its items hold", () => {
    const spec = fc.oneof(fc.constant(claims), fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })));
    fc.assert(
      fc.property(fc.array(spec, { minLength: 20, maxLength: 60 }), fc.constantFrom(builtIn, custom), (specs, make) => {
        const body = bytesOf({ metadata, items: specs.map((fields, index) => make(index, fields)) });
        expect(read(body).items).toEqual(JSON.parse(body.toString()).items);
      }),
      { seed: 5, numRuns: 40 },
    );
  });
});

describe("a damaged page", () => {
  const body = bytesOf({ metadata, items: times(100, builtIn) });

  it("is refused before any item is given, wherever it breaks off", () => {
    const cuts = times(300, (index) => Math.floor(((body.length - 2) * (index + 1)) / 300));
    expect(cuts.filter((cut) => pageOf(body.subarray(0, cut)))).toEqual([]);
  });

  it("ends with an undefined batch if the damage is in the middle", () => {
    const damaged = Buffer.from(body.toString().replace('"a-50"}', '"a-50"'));
    const batches = [...pageOf(damaged).batches];
    expect(batches.indexOf(undefined)).toBe(batches.length - 1);
    expect(batches[0][0]).toEqual(builtIn(0));
  });
});
