import { code, codeBlock, fitted, folded, GITHUB_COMMENT_LIMIT, prose } from "../report/markdown-text.ts";
import { clipped } from "../report/printable.ts";
import type { Diff } from "./diff-schema.ts";
import { type Block, blocksOf, describeSide, outcomeOf } from "./lines.ts";

const WIDTH = 100;
const MAX_LINE = 400;
const OPEN_LINES = 30;
/** For the heading, the fences and the notice of a block, and for the lines above the first. */
const FRAME = 1200;

function blockText({ title, entries }: Block, room: number): string {
  const all = entries.flat().map(({ sign, text }) => `${sign} ${clipped(text, MAX_LINE)}`);
  let left = room;
  const lines = all.filter((line) => (left -= line.length + 1) >= 0);
  const rest = all.length > lines.length ? `\n\nand ${all.length - lines.length} more lines` : "";
  const [heading, body] = [`${title} (${entries.length})`, codeBlock(lines, "diff") + rest];
  return lines.length > OPEN_LINES ? folded(heading, body) : `### ${heading}\n\n${body}`;
}

function sideItem(label: string, side: Diff["before"]): string {
  return `- **${label}:** ${prose(`${describeSide(side)} · ${side.verdict.text}`, MAX_LINE)}`;
}

export function renderDiffMarkdown(diff: Diff, program: string): string {
  const blocks = blocksOf(diff, WIDTH);
  // Equal shares, so that a thousand changed objects cannot crowd out one changed Corefile.
  const room = (GITHUB_COMMENT_LIMIT - FRAME) / Math.max(1, blocks.length) - FRAME;
  return fitted(
    [
      `## ${outcomeOf(diff)}`,
      [sideItem("Before", diff.before), sideItem("After", diff.after)].join("\n"),
      ...blocks.map((block) => blockText(block, room)),
    ],
    GITHUB_COMMENT_LIMIT,
    `The rest does not fit a comment. ${code(`${program} diff`)} prints it all.`,
  );
}
