import { describe, expect, it } from "vitest";
import { Redactor } from "../../src/redact/redactor.ts";
import { incidentFiles, loadIncident, redactionFaults } from "../support/incident/index.ts";
import { redactObjects, redactOne, redactText, stamped } from "./redacting.ts";

const text = (content) => ({ form: "text", text: content });
const podWith = (password) => ({
  kind: "Pod",
  metadata: { name: "payments-api", namespace: "shop" },
  spec: { containers: [{ env: [{ name: "PASSWORD", value: password }] }] },
});

describe("Redactor", () => {
  it.each(incidentFiles("redaction"))("hides and keeps what %s lists", (file) => {
    const incident = loadIncident(file);
    const contents = new Map([["objects", { form: "objects", items: incident.objects }]]);
    for (const [name, { current, previous }] of incident.logs) contents.set(name, text(stamped(previous + current)));
    expect(redactionFaults(incident.expect, new Redactor().redact(contents).files, "")).toEqual([]);
  });

  it("serialises each form", () => {
    expect(redactOne({ form: "rows", rows: [{ a: 1 }, [2]] })).toBe('[\n{"a":1},\n[2]\n]\n');
    expect(redactOne({ form: "rows", rows: [] })).toBe("[\n]\n");
    expect(redactOne({ form: "json", value: { a: 1 } })).toBe('{\n  "a": 1\n}\n');
    expect(JSON.parse(redactOne({ form: "objects", items: [] }))).toEqual({
      apiVersion: "v1",
      kind: "List",
      items: [],
    });
  });

  it("gives a credential one number in all files, whichever comes first, and counts by rule", () => {
    const pod = podWith("orchard-lantern");
    const { files, counts } = new Redactor().redact(
      new Map([
        ["log", text("refused orchard-lantern")],
        ["pods", { form: "objects", items: [pod] }],
      ]),
    );
    expect(files.get("log")).toBe("refused [REDACTED-1]");
    expect(files.get("pods")).toContain('"value": "[REDACTED-1]"');
    expect(counts).toEqual({ log: { remembered: 1 }, pods: { variable: 1 } });
    expect(pod).toEqual(podWith("orchard-lantern"));
  });

  it("removes what it learnt or was told, in files and in messages", () => {
    const redactor = new Redactor();
    redactor.learn(podWith("orchard-lantern"));
    redactor.remember(["my own token"]);
    expect(redactText("orchard-lantern, my own token", redactor)).toBe("[REDACTED-1], [REDACTED-2]");
    expect(redactor.message("my+own+token for https://a:b@example.com")).toBe(
      "[REDACTED-2] for https://a:[REDACTED]@example.com",
    );
  });

  it.each(["payments-api", "flux-system", "password", "admin"])(
    "leaves the password %s where it is a name or a word",
    (password) => {
      const event = { kind: "Event", message: `no ${password} here` };
      const [pod, masked] = redactObjects([podWith(password), event]);
      expect([pod.metadata, masked]).toEqual([podWith(password).metadata, event]);
      expect(pod.spec.containers[0].env[0].value).toContain("[REDACTED");
    },
  );

  it("never rewrites identity from memory", () => {
    const redactor = new Redactor();
    redactor.remember(["Orchard77"]);
    const row = { file: "a/Orchard77", request: "/Orchard77", finalizers: ["Orchard77"], Orchard77: 1 };
    const masked = JSON.parse(redactOne({ form: "rows", rows: [{ ...row, message: "Orchard77" }] }, redactor));
    expect(masked).toEqual([{ ...row, message: "[REDACTED-1]" }]);
  });

  it("applies the user's masks to names and keys too, and loses no value", () => {
    const redactor = new Redactor({ maskTexts: ["acme.", "", "nam"], maskPatterns: [/c-\d+/, /z*/, /RED/] });
    const value = { name: "ACME.web", "c-1": 1, "c-2": 2, note: "acme%2E acmes [REDACTED]" };
    expect(JSON.parse(redactOne({ form: "json", value }, redactor))).toEqual({
      name: "masked1xweb",
      masked2x: 1,
      masked3x: 2,
      note: "masked4x acmes [REDACTED]",
    });
  });

  it("numbers on from the placeholders that are there", () => {
    expect(redactText("password=swordfish token=[REDACTED-7]")).toBe("password=[REDACTED-8] token=[REDACTED-7]");
  });

  it("leaves out a file that it cannot redact", () => {
    const loop = { password: "swordfish" };
    loop.self = loop;
    const { files, failed } = new Redactor().redact(
      new Map([
        ["bad", { form: "json", value: loop }],
        ["good", text("fine")],
      ]),
    );
    expect([...files.keys()]).toEqual(["good"]);
    expect(failed).toEqual([{ path: "bad", reason: "could not be redacted (too large or nested too deeply)" }]);
  });
});
