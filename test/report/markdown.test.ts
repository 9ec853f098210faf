import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GITHUB_COMMENT_LIMIT } from "../../src/report/markdown-text.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { HOSTILE_MARKDOWN, markdownElements, outlineOf, ownText, referencesIn } from "./dom.ts";
import { poisonedReport, PROGRAM, REPORT } from "./reports.ts";

function parsedWith(text: string) {
  return markdownElements(renderMarkdown(poisonedReport(text), PROGRAM));
}

/** A step that starts in lower case is a command, so the harmless text must start as the hostile one does. */
function harmsOf(text: string) {
  const [elements, harmless] = [parsedWith(text), parsedWith(/^[a-z]/.test(text) ? "a" : "A")];
  const isReshaped = outlineOf(elements).join() !== outlineOf(harmless).join();
  return [...referencesIn(elements), ...(isReshaped ? [outlineOf(elements)] : [])];
}

it("reads as the golden file does", async () => {
  await expect(renderMarkdown(REPORT, PROGRAM)).toMatchFileSnapshot("../golden/summary.md");
});

describe("text from a cluster", () => {
  it.each(HOSTILE_MARKDOWN)("makes no mention, link or element of %j", (text) => {
    expect(harmsOf(text)).toEqual([]);
  });

  it("makes none of any mix of Markdown's marks", () => {
    const marks = [..."`\\|@#*_[]()<>&~-+=!:. \n\u00a0a1", "```", "www.", "http://", "</details>"];
    const texts = fc.string({ unit: fc.constantFrom(...marks), maxLength: 12 }).filter((text) => text.trim() !== "");

    fc.assert(
      fc.property(texts, (text) => void expect(harmsOf(text)).toEqual([])),
      { seed: 6, numRuns: 60 },
    );
  });

  it("reads in prose as it was written", () => {
    const text = "Use *a_b* <c> & [d] \\ $e";

    expect(
      parsedWith(text)
        .filter(({ tagName }) => tagName === "p")
        .map(ownText),
    ).toContain(text);
  });
});

describe("size", () => {
  it.each([
    ["words", "word ".repeat(2000)],
    ["backticks", "`".repeat(10_000)],
    ["what escapes lengthen most", "`@ ".repeat(3000)],
    ["commands that just fit", "`".repeat(990)],
    ["controls", "\x01".repeat(2000)],
    ["emoji", "😀".repeat(5000)],
  ])("fits a comment and keeps the first finding whole, given %s", (_, text) => {
    const report = poisonedReport(text, 30);
    report.findings[0] = { ...report.findings[0], title: `First ${text}` };
    const markdown = renderMarkdown(report, PROGRAM);
    const elements = markdownElements(markdown);

    expect(markdown.length).toBeLessThanOrEqual(GITHUB_COMMENT_LIMIT);
    expect(markdown.isWellFormed()).toBe(true);
    expect(ownText(elements.find(({ tagName }) => tagName === "h3"))).toMatch(/^✗ First/);
    expect(elements.filter(({ tagName }) => tagName === "strong").map(ownText)).toContain("Next");
    expect(ownText(elements.at(-2))).toContain("does not fit a comment");
  });

  it("leaves out a command that it would have to cut", () => {
    const findings = [{ ...REPORT.findings[0], nextSteps: [`kubectl delete pods ${"a".repeat(2000)}`] }];

    expect(renderMarkdown({ ...REPORT, findings }, PROGRAM)).not.toContain("kubectl delete");
  });
});
