import { expect, it } from "vitest";
import { matchesIn } from "../../src/redact/patterns/syntax.ts";

it("finds what matchAll finds, in one text after another", () => {
  const pattern = /(?<=key=)\w+/g;
  for (const text of ["far from the start key=one key=two", "key=three", "none", "key=four"]) {
    expect([...matchesIn(text, pattern)]).toEqual([...text.matchAll(new RegExp(pattern))]);
    expect(pattern.lastIndex).toBe(0);
  }
});
