// Puts text from a cluster into Markdown so that it stays text.
import { clipped, printable } from "./printable.ts";

function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));
}

export function code(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = text.includes("`") ? " " : "";
  return `${fence}${padding}${printable(text)}${padding}${fence}`;
}

/** The lines must be printable already, since their indentation is kept. */
export function codeBlock(lines: readonly string[], language = "text"): string {
  const fence = fenceFor(lines.join("\n"), 3);
  return [fence + language, ...lines, fence].join("\n");
}

/** GitHub finds mentions, issue numbers, links and emoji after it has resolved escapes. Only a code span hides them. */
const LINKED = /[@#]|:\/\/|www\.|\bGH-\d|:[\w+-]+:/i;

/** The limit is on the text; its escapes can make the result about three times as long. */
export function prose(text: string, limit = 2000): string {
  const words = clipped(printable(text), limit)
    .trim()
    .split(" ")
    .map((word) => (LINKED.test(word) ? code(word) : word.replace(/[\\`*_[\]<>&|~$]/g, "\\$&")));
  return words
    .join(" ")
    .replace(/^[-+=]|^(\d+)([.)])/, (start, number?: string, mark?: string) =>
      number ? `${number}\\${mark}` : `\\${start}`,
    );
}

/** In a table a bar ends the cell even inside a code span, unless it is escaped. */
export function table(header: readonly string[], rows: readonly string[][]): string {
  const cell = (text: string): string => (text.trim() ? code(text).replace(/\\*\|/g, "\\|") : "");
  return [header, header.map(() => "---"), ...rows.map((row) => row.map(cell))]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Blocks are left out whole, from the end, so that no fence or fold is ever cut open. */
export function fitted(blocks: readonly string[], limit: number, notice: string): string {
  const kept: string[] = [];
  let room = limit - notice.length - 3;
  for (const block of blocks.filter(Boolean)) {
    room -= block.length + 2;
    if (room < 0) return `${[...kept, notice].join("\n\n")}\n`;
    kept.push(block);
  }
  return `${kept.join("\n\n")}\n`;
}

export const GITHUB_COMMENT_LIMIT = 65_536;
