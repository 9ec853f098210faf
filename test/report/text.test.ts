import { stripVTControlCharacters } from "node:util";
import { expect, it } from "vitest";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { printableJson } from "../../src/report/printable.ts";
import { renderText } from "../../src/report/text.ts";
import { poisonedReport, PROGRAM, REPORT } from "./reports.ts";

const style = { width: 100, hasColour: false, program: PROGRAM };

it.each([
  [100, "summary.txt"],
  [60, "summary-narrow.txt"],
])("reads at %i columns as the golden file does", async (width, file) => {
  await expect(renderText(REPORT, { ...style, width })).toMatchFileSnapshot(`../golden/${file}`);
});

it.each([60, 100])("adds only colour on a terminal of %i columns", (width) => {
  const coloured = renderText(REPORT, { ...style, width, hasColour: true });

  expect(coloured).toContain("\x1b[31m");
  expect(stripVTControlCharacters(coloured)).toBe(renderText(REPORT, { ...style, width }));
});

it.each([60, 80, 120])("keeps all but commands and paths within %i columns", (width) => {
  const command = `kubectl get pods ${"a".repeat(150)}`;
  const report = { ...REPORT, findings: [{ ...REPORT.findings[0], nextSteps: [command] }] };
  const lines = renderText(report, { ...style, width }).split("\n");

  expect(lines.filter((line) => line.length > width && !/\.log:\d+$/.test(line))).toEqual([`  Next      ${command}`]);
});

it.each(["\x1b]0;title\x07", "\x1b[2J", "\x9b2J", "\u202etxt", "\b\b"])(
  "does not pass %j on to a terminal",
  (control) => {
    const report = poisonedReport(`a${control}b`);

    for (const output of [renderText(report, style), renderMarkdown(report, PROGRAM), printableJson(report)])
      expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(JSON.parse(printableJson(report))).toEqual(report);
  },
);
