// Most lines of a controller's log report progress. Passing over them saves most of the time.
import { TELLING_PARTS } from "../keys.ts";
import type { Detector, Span } from "../span.ts";
import { escapedPattern, lowBytes, Sieve } from "./sieve.ts";
import { matchAt, TIMESTAMP } from "./syntax.ts";
import { TOKEN_CUES } from "./vendor-tokens.ts";

/** Whatever a detector finds, its line holds one of these. */
const CUES = [
  ...TELLING_PARTS.split("|"),
  ...TOKEN_CUES,
  ..."\\%&|[?'=@\x1b",
  ...'://, -,value,data,environ,substitute,hook,discord,unmarshal,input s,got,given,vault,mc ,rabbitmqctl,login,invalid,/services/t, x-,"x-,Пароль'.split(
    ",",
  ),
];
const CUE = new RegExp(`(?!@sha)(?:${CUES.map(escapedPattern).join("|")})`, "iy");
const SIEVE = new Sieve(CUES);
const NAME = /^(?:[a-z\d./:-]{0,253}|[\d-]{10}T[\d:.]{8,18}Z)$/;
const RECORD_START = new RegExp(String.raw`(?:${TIMESTAMP} )?\{"`, "y");

/** Who reconciles what: half of a controller's error line. Its group tells where a URL is a notification's. */
const PREAMBLE =
  /"controller":"\w+","controllerGroup":"(?!notification)[\w.]+","controllerKind":"(\w+)","\1":\{"name":"[\w.-]+","namespace":"[\w-]+"\},"namespace":"[\w-]+","name":"[\w.-]+","reconcileID":"[\da-f-]+",/;

/** The text without the JSON records that hold no cue, and without the preamble before a record's first cue. */
function stretchesWithCues(text: string): Pick<Span, "start" | "end">[] {
  const stretches: Pick<Span, "start" | "end">[] = [];
  const bytes = lowBytes(text);
  let [start, cue] = [0, -1];
  const skip = (from: number, to: number): void => {
    if (from > start) stretches.push({ start, end: from });
    start = to;
  };
  for (let at = 0, end; (end = text.indexOf("\n", at)) >= 0; at = end + 1) {
    if (cue < at) cue = SIEVE.next(CUE, text, bytes, at)?.index ?? text.length;
    if (text[end - 1] !== "}" || !matchAt(RECORD_START, text, at)) continue;
    const preamble = cue <= end && PREAMBLE.exec(text.slice(at, cue));
    if (preamble) skip(at + preamble.index, at + preamble.index + preamble[0].length);
    else if (cue > end) skip(at, end + 1);
  }
  skip(text.length, text.length);
  return stretches;
}

/** Most strings of an object are a name, an id or a time. In a record, it would stand in quotes. */
function isNameWithoutCue(text: string): boolean {
  return NAME.test(text) && !SIEVE.next(CUE, `"${text}"`, lowBytes(`"${text}"`), 0);
}

/** Runs a detector once, on the lines that matter. */
export function onLinesWithCues(text: string, detect: Detector): Span[] {
  if (isNameWithoutCue(text)) return [];
  if (!text.includes("}\n")) return detect(text);
  const stretches = stretchesWithCues(text);
  const spans = detect(stretches.map(({ start, end }) => text.slice(start, end)).join(""));
  let [next, joinedEnd, shift] = [0, 0, 0];
  return spans
    .sort((a, b) => a.start - b.start)
    .map((span) => {
      for (let stretch; span.start >= joinedEnd && (stretch = stretches[next]); next++) {
        shift = stretch.start - joinedEnd;
        joinedEnd += stretch.end - stretch.start;
      }
      return { ...span, start: span.start + shift, end: span.end + shift };
    });
}
