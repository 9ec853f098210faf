import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import type { Report } from "../../src/diagnose/report-schema.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { isCommand } from "../../src/report/phrases.ts";
import { printableJson } from "../../src/report/printable.ts";
import { renderText } from "../../src/report/text.ts";
import { collected } from "../support/collected.ts";
import { loadIncident } from "../support/incident/index.ts";

const program = "kubectl fluxbundle";
const style = { width: 100, hasColour: false, program };

async function demoReport(): Promise<Report> {
  const { report } = await collected(loadIncident("scripts/demo.yaml"));
  return { ...report, collectedAt: "2026-03-02T09:14:00.000Z" };
}

/** The report with `text` in every place that a cluster can write to. */
function poisoned(report: Report, text: string): Report {
  const ref = { kind: text, namespace: text, name: text };
  const [finding] = report.findings;
  return {
    ...report,
    cluster: { kubernetesVersion: text },
    findings: [
      {
        ...finding,
        title: text,
        explanation: text,
        affected: [ref],
        nextSteps: [`kubectl ${text}`, `Do ${text}`],
        evidence: [{ file: text, line: 1, excerpt: text }],
      },
    ],
    objects: [{ ...ref, state: "failing", message: text, needs: [] }],
    gaps: [{ collector: "logs", kind: "failed", what: text, request: text, message: text, elapsedMs: 0 }],
  };
}

describe("text", () => {
  it("reads as the golden file does", async () => {
    await expect(renderText(await demoReport(), style)).toMatchFileSnapshot("../golden/summary.txt");
  });

  it("adds only colour on a terminal", async () => {
    const report = await demoReport();
    const coloured = renderText(report, { ...style, hasColour: true });

    expect(coloured).toContain("\x1b[31m");
    expect(stripVTControlCharacters(coloured)).toBe(renderText(report, style));
  });

  it("wraps prose to the width and leaves commands whole", async () => {
    const report = { ...(await demoReport()), controllers: [], objects: [] };
    const long = renderText(report, { ...style, width: 60 })
      .split("\n")
      .filter((line) => line.length > 60);

    expect(long.filter((line) => !/\.json:\d+$/.test(line) && !isCommand(line.slice(12)))).toEqual([]);
  });

  it.each(["\x1b]0;title\x07", "\x1b[2J", "\x9b2J", "\u202etxt", "\b\b"])(
    "does not pass %j on to a terminal",
    async (control) => {
      const report = poisoned(await demoReport(), `a${control}b`);

      for (const output of [renderText(report, style), renderMarkdown(report, program), printableJson(report)])
        expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(JSON.parse(printableJson(report))).toEqual(JSON.parse(JSON.stringify(report)));
    },
  );
});

describe("Markdown", () => {
  it("reads as the golden file does", async () => {
    await expect(renderMarkdown(await demoReport(), program)).toMatchFileSnapshot("../golden/summary.md");
  });
});
