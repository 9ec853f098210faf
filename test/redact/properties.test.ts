import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Redactor } from "../../src/redact/redactor.ts";
import { HARMLESS, LEAKS } from "./leaks.ts";
import { base64, redactOne, redactText, wrappings } from "./redacting.ts";

const RUNS = { seed: 4, numRuns: 400 };
const wrapping = fc.integer({ min: 0, max: 3 });
const token = fc.stringMatching(/^[A-Z][a-z]\d[A-Za-z\d]{9,40}$/);
/** Its core marks any part that survives. */
const password = fc
  .tuple(fc.stringMatching(/^[!-~äß密]{0,6}$/), fc.stringMatching(/^[!-~äß密]{0,6}$/))
  .map((ends) => ends.join("Zq7Core9x"));
const ENCODINGS = [
  (secret) => secret,
  (secret) => JSON.stringify(secret),
  (secret) => encodeURIComponent(secret),
  (secret) => encodeURIComponent(encodeURIComponent(secret)),
  (secret) =>
    JSON.stringify(secret).replace(
      /[&<>\u0080-\uffff]/g,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
  (secret) => Buffer.from(secret).toString("hex"),
  ...["", "u:", "user"].map((user) => (secret) => base64(user + secret)),
];

describe("for generated input", () => {
  it("no token survives in a covered place, and a second run changes nothing", () => {
    fc.assert(
      fc.property(fc.constantFrom(...LEAKS), token, wrapping, (leak, secret, layer) => {
        const masked = redactText(wrappings(leak.replaceAll("§", secret))[layer]);
        expect(masked).not.toContain(secret.slice(-9));
        expect(redactText(masked)).toBe(masked);
      }),
      RUNS,
    );
  });

  it("no password survives in a URL or in JSON, whatever its characters", () => {
    const places = [
      (secret) => `get https://bot:${secret}@git.example.com/a failed`,
      (secret) => JSON.stringify({ password: secret, host: "git.example.com/a" }),
    ];
    fc.assert(
      fc.property(fc.constantFrom(...places), password, wrapping, (place, secret, layer) => {
        const masked = redactText(wrappings(place(secret))[layer]);
        expect(masked).not.toContain("Core");
        expect(masked).toContain("git.example.com/a");
      }),
      RUNS,
    );
  });

  it("no remembered password survives in any encoding", () => {
    fc.assert(
      fc.property(fc.constantFrom(...ENCODINGS), password, wrapping, (encode, secret, layer) => {
        const redactor = new Redactor();
        redactor.remember([secret]);
        const masked = redactText(wrappings(`saw ${encode(secret)} there`)[layer], redactor);
        expect(masked).toMatch(/saw \W*\[REDACTED-1\]\W* there/);
      }),
      RUNS,
    );
  });

  it("harmless lines stay in any order", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...HARMLESS), { maxLength: 6 }), wrapping, (lines, layer) => {
        const text = wrappings(lines.join("\n"))[layer];
        expect(redactText(text)).toBe(text);
      }),
      RUNS,
    );
  });

  it("a JSON record stays valid and keeps its other fields", () => {
    const leak = fc
      .tuple(fc.constantFrom(...LEAKS), token, fc.nat(80))
      .map(([text, secret, cut]) => text.replaceAll("§", secret).slice(0, 10 + cut));
    fc.assert(
      fc.property(leak, (error) => {
        expect(JSON.parse(redactText(JSON.stringify({ error, next: "kept" }))).next).toBe("kept");
      }),
      RUNS,
    );
  });

  it("any JSON value is redacted as an object", () => {
    const key = fc.constantFrom(
      "env",
      "args",
      "annotations",
      "values",
      "data",
      "spec",
      "kind",
      "httpHeaders",
      "__proto__",
    );
    const object = fc.dictionary(key, fc.oneof(fc.jsonValue(), fc.dictionary(key, fc.jsonValue())));
    fc.assert(
      fc.property(object, (item) => {
        expect(JSON.parse(redactOne({ form: "objects", items: [item] })).items).toHaveLength(1);
      }),
      RUNS,
    );
  });
});
