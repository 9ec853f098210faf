// From what was collected to a whole bundle: redacted, indexed, with its derived files and its summary.
import { type BundleIndex, indexSchema } from "../bundle/index-schema.ts";
import { INDEX_FILE, SUMMARY_FILE } from "../bundle/layout.ts";
import { Snapshot } from "../bundle/snapshot.ts";
import type { Bundle } from "../bundle/writer.ts";
import type { Collection } from "../collect/run.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import type { Report } from "../diagnose/report-schema.ts";
import { derived } from "../redact/redacted.ts";
import type { Redactor } from "../redact/redactor.ts";
import { renderMarkdown } from "../report/markdown.ts";
import { derivedFilesOf } from "./derived-files.ts";

export interface Assembly {
  bundle: Bundle;
  index: BundleIndex;
  report: Report;
}

export function assemble(collection: Collection, redactor: Redactor, program: string): Assembly {
  const { files, counts, failed } = redactor.redact(
    new Map([...collection.contents, [INDEX_FILE, { form: "json", value: collection.index }]]),
  );
  const index = indexSchema.parse({ ...JSON.parse(files.get(INDEX_FILE) ?? "{}"), redaction: { counts }, files: [] });
  for (const { path, reason } of failed)
    index.gaps.push({
      collector: "redaction",
      kind: "failed",
      what: path,
      request: path,
      message: reason,
      elapsedMs: 0,
    });

  // The snapshot reads through to `files`, so the diagnosis sees exactly the text that is written.
  const snapshot = new Snapshot(index, files);
  for (const [path, text] of derivedFilesOf(snapshot)) files.set(path, derived(text));
  index.files = [...files.keys()].filter((path) => path !== INDEX_FILE).sort();
  files.set(INDEX_FILE, derived(`${JSON.stringify(index, null, 2)}\n`));
  const report = diagnose(snapshot, { program });
  files.set(SUMMARY_FILE, derived(renderMarkdown(report, program)));
  return { bundle: { collectedAt: index.collectedAt, files }, index, report };
}
