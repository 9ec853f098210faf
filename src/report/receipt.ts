// What `collect` says when it ends.
import { createColors } from "picocolors";
import { quote } from "shlex";
import type { Report } from "../diagnose/report-schema.ts";
import { caveatsOf, MARKS } from "./phrases.ts";
import { printable } from "./printable.ts";
import { type TextOptions, wrapped } from "./text.ts";

export interface Receipt {
  /** `-` for standard output. */
  path: string;
  bytes: number;
  /** Masked values, by file and rule. */
  counts: Record<string, Record<string, number>>;
  report: Report;
}

export function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function renderReceipt(
  { path, bytes, counts, report }: Receipt,
  { width, hasColour, program }: TextOptions,
): string {
  const { bold, cyan } = createColors(hasColour);
  const top = report.findings.find(({ severity }) => severity !== "info");
  const masked = Object.values(counts)
    .flatMap((byRule) => Object.values(byRule))
    .reduce((total, count) => total + count, 0);
  const blocks = [
    [bold(`Wrote ${path === "-" ? "the bundle to standard output" : printable(path)} (${formatSize(bytes)})`)],
    [
      ...wrapped(report.verdict.text, width),
      ...(top
        ? wrapped(`${MARKS[top.severity]} ${top.title} (${top.cause}, ${top.confidence})`, width).map((line) =>
            bold(line),
          )
        : []),
      ...(path === "-" ? [] : [`  ${cyan(printable(`${program} summarize ${quote(path)}`))}`]),
    ],
    caveatsOf(report, program).flatMap((caveat) => wrapped(caveat, width)),
    wrapped(
      `Masked ${masked} ${masked === 1 ? "value" : "values"}; no Secret's content is stored. Left in, because the diagnosis needs them: addresses, host names, repository paths, revisions, and the names of objects, Secrets and their keys.`,
      width,
    ),
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
