import fc from "fast-check";
import { expect, it } from "vitest";
import { withoutFieldSets } from "../../../src/kube/client/field-sets.ts";

const key = fc.oneof(fc.string(), fc.constantFrom('k:{"name":"}]"}', "f:a\\", '"fieldsType":"FieldsV1"'));
const { fieldSet } = fc.letrec((tie) => ({
  fieldSet: fc.oneof({ maxDepth: 5 }, fc.constant({}), fc.dictionary(key, tie("fieldSet"), { maxKeys: 3 })),
}));
const objectWith = (entry, copy) => ({ metadata: { managedFields: [entry, entry], annotations: { copy } } });

it("takes out the field sets, whatever their keys, and leaves a copy inside a string", () => {
  fc.assert(
    fc.property(fieldSet, (fieldsV1) => {
      const entry = { manager: "a", fieldsType: "FieldsV1", fieldsV1, subresource: "status" };
      const copy = JSON.stringify(entry);
      expect(withoutFieldSets(JSON.stringify(objectWith(entry, copy)))).toBe(
        JSON.stringify(objectWith({ ...entry, fieldsV1: undefined }, copy)),
      );
    }),
    { seed: 5, numRuns: 300 },
  );
});

it.each([
  ["is very deep", `${'{"f:a":'.repeat(40)}{}${"}".repeat(40)}`],
  ["holds a value", '{"f:a":{},"f:b":1}'],
])("leaves a set that %s", (_, set) => {
  const json = `{"fieldsType":"FieldsV1","fieldsV1":${set}}`;
  expect(withoutFieldSets(json)).toBe(json);
});
