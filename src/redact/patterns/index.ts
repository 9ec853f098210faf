import type { Detector, Span } from "../span.ts";
import { findAssignments } from "./assignments.ts";
import { base64Runs } from "./base64.ts";
import { findChangedValues, findDiffLines, findDumpedData } from "./blocks.ts";
import { findCommandSecrets } from "./commands.ts";
import { onLinesWithCues } from "./cues.ts";
import { throughBase64, throughByteLists, throughEscapes } from "./encodings.ts";
import { findHeaderSecrets } from "./headers.ts";
import { findLogins, findPasswordsInProse } from "./logins.ts";
import { findNamedValues } from "./named-values.ts";
import { findPrivateKeys } from "./private-keys.ts";
import { findRefusedValues } from "./refused-values.ts";
import { findUnkeyedValues } from "./unkeyed.ts";
import { findUrlCredentials } from "./url-credentials.ts";
import { findUrlParts } from "./url-parts.ts";
import { findVendorTokens } from "./vendor-tokens.ts";

/** These need only the lines that have a cue. Where two find the same text, it is counted under the earlier. */
const BY_CONTEXT: readonly Detector[] = [
  findUrlCredentials,
  findVendorTokens,
  findAssignments,
  findUrlParts,
  findCommandSecrets,
  findNamedValues,
  findRefusedValues,
  findDumpedData,
  findChangedValues,
  findDiffLines,
  findUnkeyedValues,
  findHeaderSecrets,
  findLogins,
  findPasswordsInProse,
];
/** How many encodings may be wrapped around a secret. */
const DEPTH = 2;

/** All that the patterns find in a text. The spans are in no order and may overlap. */
export function findSecrets(text: string, depth = DEPTH): Span[] {
  if (text.length < 5) return [];
  const inside: Detector = (decoded) => findSecrets(decoded, depth - 1);
  const byContext = onLinesWithCues(text, (lines) => {
    const spans = BY_CONTEXT.flatMap((detect) => detect(lines));
    return depth > 0 ? spans.concat(throughEscapes(lines, inside), throughByteLists(lines, inside)) : spans;
  });
  const runs = base64Runs(text);
  return findPrivateKeys(text, runs).concat(byContext, depth > 0 ? throughBase64(text, inside, runs) : []);
}
