import { createColors } from "picocolors";
import { headlineLines, type TextOptions, wrapped } from "../report/text.ts";
import type { Diff } from "./diff-schema.ts";
import { blocksOf, describeSide, outcomeOf } from "./lines.ts";

const LABEL_WIDTH = 8;

export function renderDiffText(diff: Diff, { width, hasColour }: Omit<TextOptions, "program">): string {
  const { bold, dim, green, red, yellow, cyan } = createColors(hasColour);
  const paints = { "+": green, "-": red, "~": yellow, "?": cyan, " ": String };
  const sides = (["before", "after"] as const).flatMap((side) =>
    [
      ...headlineLines(describeSide(diff[side]), width - LABEL_WIDTH),
      ...wrapped(diff[side].verdict.text, width - LABEL_WIDTH),
    ].map((part, at) => dim((at === 0 ? side.toUpperCase() : "").padEnd(LABEL_WIDTH)) + part),
  );
  const blocks = blocksOf(diff, width).map(({ title, entries }) => [
    bold(title),
    ...entries.flat().map(({ sign, text }) => paints[sign](`${sign} ${text}`)),
  ]);
  return `${[sides, [bold(outcomeOf(diff))], ...blocks].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
