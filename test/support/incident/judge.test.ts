// Most tests expect the judge to find nothing, so these show that it can find something.
import { expect, it } from "vitest";
import { diagnosisFaults, redactionFaults } from "./index.ts";

const FILES = new Map([["app.log", 'started\n{"error":"lookup \\"git\\": i/o timeout"}\n']]);
const EVIDENCE = { file: "app.log", line: 2, excerpt: 'lookup "git"…timeout' };
const DNS = { cause: "dns", severity: "error", title: "Lookups fail", evidence: [EVIDENCE], nextSteps: ["Check DNS"] };

it.each([
  [{ cause: "dns", mentions: ["LOOKUPS"] }, [DNS], []],
  [{ cause: "dns" }, [], ["found nothing; expected dns"]],
  [{ cause: ["tls", "egress"] }, [DNS], ["first finding is dns; expected tls or egress"]],
  [{ cause: "none" }, [DNS], ["false alarm: dns: Lookups fail"]],
  [{ never: ["dns"] }, [DNS], ["wrongly reports dns"]],
  [{ cause: "dns", mentions: ["node-b"] }, [DNS], ["first finding does not mention node-b"]],
  [{ cause: "dns" }, [DNS, DNS, DNS], ["3 errors for one fault"]],
  [{}, [{ ...DNS, cause: "weather" }], ["unknown cause or severity: weather, error"]],
  [{}, [{ ...DNS, evidence: [{ ...EVIDENCE, line: 1 }] }], ["the excerpt is not at app.log:1"]],
])("judges a diagnosis against %j", (expected, findings, faults) => {
  expect(diagnosisFaults(expected, findings, FILES)).toEqual(faults);
});

const SECRET = "open sesame/42";

it.each([SECRET, encodeURIComponent(SECRET), `\\n${btoa(`user:${SECRET}`)}`])("sees a secret in %s", (text) => {
  expect(redactionFaults({ hides: [SECRET] }, new Map([["a.json", text]]), "")).toEqual([`leaks ${SECRET}`]);
  expect(redactionFaults({ hides: [SECRET] }, FILES, text)).toEqual([`leaks ${SECRET}`]);
});

it("sees a fact that was lost", () => {
  expect(redactionFaults({ hides: [SECRET], keeps: ["timeout", "10.0.0.1"] }, FILES, "")).toEqual(["lost 10.0.0.1"]);
});
