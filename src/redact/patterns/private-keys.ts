// Private keys are masked line by line, so that a log keeps its timestamps and its line numbers.
import { looksRandom } from "../shapes.ts";
import type { Span } from "../span.ts";
import type { Run } from "./base64.ts";
import { before, TIMESTAMP } from "./syntax.ts";

const RULE = "private-key";
const ARMOUR = /(BEGIN|END) (?:[A-Z\d ]{0,24}(?:PRIVATE|SECRET) KEY(?: BLOCK)?|OpenVPN Static key V1) ?-*/g;
const WORD = new RegExp(
  String.raw`${TIMESTAMP}|\[REDACTED[\d-]*\]|\\+[nrt]|SHA256:[\w+/]+|([A-Za-z\d+/]+={0,2}|=[A-Za-z\d+/]{4})`,
  "g",
);
const ONLY_LAYOUT = new RegExp(String.raw`^(?:${TIMESTAMP}|\\+[nrt]|[\s|>-])*$`);
/** PKCS #8, PKCS #1, SEC 1, Ed25519 and OpenSSH keys without their armour. */
const BARE_KEY =
  /^(?:MI[IG][\w+/]{2,3}[IA][BG][AE]A?[DKAM]|MHcCAQEE|MIGkAgEB|MIGHAgEA|M[CF].CAQ[AE]wBQYDK2V|b3BlbnNzaC1rZXktdjE)/;
const ALONE = new RegExp(String.raw`(?:^(?:${TIMESTAMP})?|\\n)[ \t]*$`);
const SHORTEST_BARE_LINE = 60;
/** A PGP key is the longest. */
const LONGEST_KEY = 32_768;
/** How much other text, such as a logger's prefix, may stand between two lines of a key. */
const LONGEST_GAP = 400;

function isKeyLine(word: string): boolean {
  return (
    word.length >= 20 &&
    (looksRandom(word.replaceAll("/", "")) || /^[\da-f]{32}$|AAAA/.test(word)) &&
    !/(?:\/[a-z]{3,}){3}/.test(word)
  );
}

function linesIn(text: string, from: number, to: number, hasBegin: boolean, hasEnd: boolean): Span[] {
  const spans: Span[] = [];
  let last = hasBegin ? from : undefined;
  for (const { index, 1: word } of text.slice(from, to).matchAll(WORD)) {
    if (!word) continue;
    const [start, end] = [from + index, from + index + word.length];
    const gap = last === undefined ? Infinity : start - last;
    if (!hasEnd && gap > LONGEST_GAP) break;
    const follows = gap < 80 && ONLY_LAYOUT.test(text.slice(last, start));
    const precedesEnd = hasEnd && to - end < 80 && ONLY_LAYOUT.test(text.slice(end, to));
    const isWord = /^(?:[A-Z]?[a-z]+|[A-Z]+|\d+|[IWEF]\d{4})=?$/.test(word);
    const isTail =
      gap < LONGEST_GAP && !isWord && /=$|^=/.test(word) && !/\w/.test(text.charAt(end)) && word.length % 4 === 0;
    if (
      isKeyLine(word) ||
      (follows && !isWord && !/^[:._-]|^ \d\d:/.test(text.slice(end, end + 4))) ||
      isTail ||
      (precedesEnd && (follows || !isWord))
    ) {
      spans.push({ start, end, rule: RULE, precaution: word.length < 20 });
      last = end;
    }
  }
  return spans;
}

function armouredKeys(text: string): Span[] {
  const marks = [...text.matchAll(ARMOUR)];
  return marks.flatMap((mark, index) => {
    const [previous, next] = [marks[index - 1], marks[index + 1]];
    if (mark[1] === "BEGIN") {
      const from = mark.index + mark[0].length;
      const to = Math.min(next?.index ?? text.length, from + LONGEST_KEY);
      return linesIn(text, from, to, true, next?.[1] === "END" && to === next.index);
    }
    if (previous?.[1] === "BEGIN" && mark.index - previous.index < LONGEST_KEY) return [];
    // The start was cut off: take the lines that lead up to the end without a break.
    const from = Math.max(previous ? previous.index + previous[0].length : 0, mark.index - LONGEST_KEY);
    const lines = linesIn(text, from, mark.index, false, true);
    const cut = lines.findLastIndex(({ end }, line) => (lines[line + 1]?.start ?? mark.index) - end > LONGEST_GAP);
    return lines.slice(cut + 1);
  });
}

/** Keys without armour, and lines from the middle of one. A certificate's lines stay. */
function bareKeys(text: string, runs: readonly Run[]): Span[] {
  let publicUntil = -Infinity;
  return runs.flatMap(({ start, end }) => {
    if (end - start < SHORTEST_BARE_LINE) return [];
    const run = text.slice(start, end);
    const isPublic =
      start - publicUntil < 80 ||
      /BEGIN (?![A-Z\d ]*PRIVATE)[A-Z\d ]+-----[^-]{0,9}(?:\d{4}-\S+)?\s*$/.test(
        text.slice(Math.max(0, start - 120), start),
      );
    if (isPublic && !text.slice(Math.max(0, start - 80), start).includes("PRIVATE")) {
      publicUntil = end;
      return [];
    }
    const isLine =
      run.length <= 76 && ALONE.test(before(text, start, 80)) && /^(?:[\r\n]|\\+[rn]|$)/.test(text.slice(end, end + 9));
    return BARE_KEY.test(run) || (isLine && isKeyLine(run)) ? [{ start, end, rule: RULE }] : [];
  });
}

/** The private members of a JSON Web Key. */
function webKeys(text: string): Span[] {
  if (!/kty/.test(text)) return [];
  return [...text.matchAll(/"(?:d|p|q|dp|dq|qi|k)\\{0,15}": ?\\{0,15}"([\w-]{20,})/g)].map(
    ({ index, 0: found, 1: value = "" }) => ({
      start: index + found.length - value.length,
      end: index + found.length,
      rule: RULE,
    }),
  );
}

export function findPrivateKeys(text: string, runs: readonly Run[]): Span[] {
  return [...(/ KEY|OpenVPN/.test(text) ? armouredKeys(text) : []), ...bareKeys(text, runs), ...webKeys(text)];
}
