import { basename } from "node:path";
import { expect, it } from "vitest";
import { collected } from "../support/collected.ts";
import { incidentFiles, loadIncident } from "../support/incident/index.ts";
import { diagnosisOf, reassembled, wholeText } from "./reassembled.ts";

const FILES = ["founding", "redaction"].flatMap(incidentFiles);
const MASKING = { maskTexts: ["example"], maskPatterns: [/node-[ab]/] };

it.each(FILES.map((file) => [basename(file, ".yaml"), file]))(
  "hiding more leaves the diagnosis of %s",
  async (_, file) => {
    const plain = await collected(loadIncident(file));
    expect(reassembled(plain.files).files).toEqual(plain.files);

    for (const [masking, originals] of [
      [MASKING, /example|node-[ab]/i],
      [
        { anonymize: true },
        /node-[ab]\b|\b10\.0\.1\.1[12]\b|\b10\.96\.0\.1\b|\/example\/|[/@][\w.-]*\.example\.com[:"]/,
      ],
    ]) {
      const hidden = reassembled(plain.files, masking);
      expect(diagnosisOf(hidden)).toEqual(diagnosisOf(plain));
      expect(hidden.report.gaps).toHaveLength(plain.report.gaps.length);
      expect(originals.exec(wholeText(hidden.files))?.[0]).toBeUndefined();
      expect(reassembled(hidden.files, masking).files).toEqual(hidden.files);
    }
  },
);
