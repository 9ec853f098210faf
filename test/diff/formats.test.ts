import { expect, it } from "vitest";
import { type Diff, SECTIONS } from "../../src/diff/diff-schema.ts";
import { renderDiffMarkdown } from "../../src/diff/markdown.ts";
import { renderDiffText } from "../../src/diff/text.ts";
import { GITHUB_COMMENT_LIMIT } from "../../src/report/markdown-text.ts";
import { HOSTILE_MARKDOWN, markdownElements, outlineOf, referencesIn } from "../report/dom.ts";
import { PROGRAM, REPORT } from "../report/reports.ts";

const style = { width: 100, hasColour: false };
const corefile = (upstream: string) =>
  [
    ".:53 {",
    "  errors",
    "  health",
    "  ready",
    "  kubernetes cluster.local",
    `  forward . ${upstream}`,
    "  cache 30",
    "}",
  ].join("\n");

const DIFF: Diff = {
  schemaVersion: 1,
  before: {
    ...REPORT,
    collectedAt: "2026-03-01T09:14:00.000Z",
    verdict: { status: "healthy", text: "No fault found" },
  },
  after: { ...REPORT, namespaces: ["shop"] },
  changes: [
    {
      section: "findings",
      subject: "dns: Service/kube-system/kube-dns",
      change: "added",
      note: REPORT.findings[0].title,
      fields: [],
    },
    {
      section: "controllers",
      subject: "source-controller",
      change: "changed",
      fields: [
        { path: "--log-level", before: "info", after: "debug" },
        { path: "--concurrent", after: "8" },
      ],
    },
    { section: "objects", subject: "HelmRelease/shop/legacy", change: "removed", fields: [] },
    {
      section: "dns",
      subject: "ConfigMap/kube-system/coredns",
      change: "changed",
      fields: [{ path: "Corefile", before: corefile("/etc/resolv.conf"), after: corefile("10.0.0.2") }],
    },
  ],
  unknown: [{ side: "after", what: "helmreleases.helm.toolkit.fluxcd.io", subjects: ["HelmRelease/billing/api"] }],
};

function poisoned(text: string, times = 1): Diff {
  const side = { ...REPORT, cluster: { kubernetesVersion: text }, namespaces: [text] };
  const change = { subject: text, change: "changed", note: text, fields: [{ path: text, before: "", after: text }] };
  return {
    ...DIFF,
    before: side,
    after: side,
    changes: SECTIONS.flatMap((section) => Array(times).fill({ ...change, section })),
    unknown: [{ side: "before", what: text, subjects: [text] }],
  };
}

it("reads as the golden files do", async () => {
  await expect(renderDiffText(DIFF, style)).toMatchFileSnapshot("../golden/diff.txt");
  await expect(renderDiffMarkdown(DIFF, PROGRAM)).toMatchFileSnapshot("../golden/diff.md");
});

it("does not claim that nothing differs where something was not seen", () => {
  expect(renderDiffText({ ...DIFF, changes: [] }, style)).toContain("No differences in what both bundles could see");
});

it("passes no control on to a terminal", () => {
  expect(renderDiffText(poisoned("a\x1b[2J\r\u202e\nb"), style).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

it.each(HOSTILE_MARKDOWN)("makes no mention, link or element of %j", (text) => {
  const [elements, harmless] = [text, "a"].map((each) => markdownElements(renderDiffMarkdown(poisoned(each), PROGRAM)));

  expect(outlineOf(elements)).toEqual(outlineOf(harmless));
  expect(referencesIn(elements)).toEqual([]);
});

it.each(["`".repeat(500), "a"])("fits a comment with some of every section (%#)", (text) => {
  const markdown = renderDiffMarkdown(poisoned(text, text.length > 1 ? 20 : 400), PROGRAM);

  expect(markdown.length).toBeLessThanOrEqual(GITHUB_COMMENT_LIMIT);
  expect(markdownElements(markdown).filter(({ tagName }) => tagName === "pre")).toHaveLength(SECTIONS.length + 1);
});
