import fc from "fast-check";
import { expect, it } from "vitest";
import { disarmJson, disarmLine } from "../../src/serve/escapes.ts";
import { snapshotOf } from "../support/snapshot.ts";
import { ask, object, rowsOf } from "./support.ts";

const HARMFUL = /[^\P{Cc}\t\n]|\u202e/u;

it.each([
  ["\u001b[2Jgone\u0007", "\\u001b[2Jgone\\u0007"],
  ["ok\rfake", "ok fake"],
  ["\tat C:\\run ✓ 🙂 \\u001b", "\tat C:\\run ✓ 🙂 \\u001b"],
  ['{"msg":"\\u001b[2J \\u003c \\n"}', '{"msg":"\\\\u001b[2J \\u003c \\n"}'],
])("shows the line %j", (line, shown) => {
  expect(disarmLine(line)).toBe(shown);
});

it("leaves nothing harmful in decoded JSON, and changes nothing else", () => {
  const unit = fc.constantFrom(
    "\u001b",
    "\u009b",
    "\u202e",
    "\b",
    "\r",
    "\n",
    "\t",
    "\\",
    '"',
    "u001b",
    "r",
    "n",
    "é",
    "🙂",
  );
  const property = fc.property(fc.string({ unit }), (text) => {
    const decoded = JSON.parse(disarmJson(JSON.stringify(text)));
    const isHarmful = (candidate) => HARMFUL.test(candidate.replaceAll("\r\n", "\n"));
    expect(isHarmful(decoded)).toBe(false);
    expect(decoded === text).toBe(!isHarmful(text));
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

it("covers objects, table cells and logs", () => {
  const pod = object("v1", "Pod", "web", { spec: { containers: [{ name: "app" }] }, status: { reason: "\u001b[2J" } });
  const snapshot = snapshotOf([pod], { files: { "pods/shop/web/app.log": "\u001b[2J\n" } });
  const url = "/api/v1/namespaces/shop/pods/web";
  const shown = [
    ask(snapshot, url).json.status.reason,
    rowsOf(snapshot, url)[0].Status,
    ask(snapshot, `${url}/log`).body.trim(),
  ];
  expect(shown).toEqual(Array(3).fill("\\u001b[2J"));
});
