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

/** The text without the lines that are a whole JSON record and hold no cue. */
function stretchesWithCues(text: string): Pick<Span, "start" | "end">[] {
  const stretches = [];
  const bytes = lowBytes(text);
  let [start, cue] = [0, -1];
  for (let at = 0, end; (end = text.indexOf("\n", at)) >= 0; at = end + 1) {
    if (cue < at) cue = SIEVE.next(CUE, text, bytes, at)?.index ?? text.length;
    if (cue <= end || text[end - 1] !== "}" || !matchAt(RECORD_START, text, at)) continue;
    if (at > start) stretches.push({ start, end: at });
    start = end + 1;
  }
  return start < text.length ? [...stretches, { start, end: text.length }] : stretches;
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
