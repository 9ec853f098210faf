import fc from "fast-check";
import { expect, it } from "vitest";
import { bundleFileOf } from "../../src/fleet/file-names.ts";

it.each([
  ["prod-eu", /^prod-eu\.tgz$/],
  ["admin@gke_shop_europe-west1.k8s", /^admin@gke_shop_europe-west1\.k8s\.tgz$/],
  ["Prod", /^Prod\+\w{8}\.tgz$/],
  ["../../etc/passwd", /^etc-passwd\+\w{8}\.tgz$/],
  ["-rf", /^rf\+/],
  ["nul", /^nul\+/],
  ["con.example", /^con-example\+/],
  ["本番", /^context\+/],
])("names the bundle of %s", (context, file) => {
  expect(bundleFileOf(context)).toMatch(file);
});

it("gives names that are safe, and distinct even where case is ignored", () => {
  const context = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."aA/:.-+"), minLength: 1, maxLength: 3 }),
    fc.string({ unit: "binary", minLength: 1, maxLength: 300, size: "max" }),
  );
  fc.assert(
    fc.property(fc.uniqueArray(context, { maxLength: 30, size: "max" }), (contexts) => {
      const files = contexts.map(bundleFileOf);
      expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(contexts.length);
      for (const file of files) expect(file).toMatch(/^[\w@][\w.@+-]{0,90}\.tgz$/);
    }),
    { seed: 7 },
  );
});
