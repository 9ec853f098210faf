// Reads values out of text that may be JSON inside JSON, logfmt, YAML or a Go dump, without unescaping it.

export interface Value {
  start: number;
  end: number;
  quoted: boolean;
}

/** A quote at any depth of escaping. */
export const QUOTE = String.raw`\\{0,15}["']`;
/** A line break at any depth of escaping. */
export const BREAK = String.raw`(?:\r?\n|(?:\\{1,8}r)?\\{1,8}n)`;
export const TIMESTAMP = String.raw`\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:\d\d)`;

/** How much of a value is read to judge it. */
const GLIMPSE = 256;
const OPENING = /\\{0,15}["'`]/y;
const BARE_END =
  /[\s"，。；）]|\\+(?:[nrt"]|u0026)|;(?:\s|$|[\w ]{1,40}=)|,(?:\s|$|\\*"|[\w.-]{1,40}[:=])|&(?:&|amp;|[\w.-]{1,40}=)|<\/|\|\.\.\./;
const LINE_END = /[\r\n]|\\{1,16}[nr"]|"(?:[,}]|\s|$)/;
const OPENERS: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{", ">": "<" };

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Like `matchAll`, which copies its pattern first. For a short text without a match, that is most of the cost. */
export function matchesIn(text: string, pattern: RegExp): Iterable<RegExpExecArray> {
  const first = matchAt(pattern, text, 0);
  if (!first) return [];
  pattern.lastIndex = first.index;
  const matches = text.matchAll(pattern);
  pattern.lastIndex = 0;
  return matches;
}

/** Up to `length` characters before a place, on its line. */
export function before(text: string, at: number, length: number): string {
  const window = text.slice(Math.max(0, at - length), at);
  return window.slice(window.lastIndexOf("\n") + 1);
}

/** Where the line ends, or the JSON string that holds it. */
export function endOfLine(text: string, at: number): number {
  const window = text.slice(at, at + 1024);
  const end = window.search(LINE_END);
  return at + (end < 0 ? window : window.slice(0, end)).trimEnd().length;
}

function closingQuote(text: string, start: number, opening: string, limit: number): number {
  const depth = opening.length - 1;
  const quote = opening[depth];
  let slashes = 0;
  for (let at = start; at < limit; at++) {
    const char = text[at];
    if (char === "\n") return at - slashes;
    // YAML and SQL double a single quote to escape it.
    if (char === "'" && quote === "'" && text[at + 1] === "'") at++;
    else if (char === quote && (quote !== '"' || slashes % (2 * depth + 2) === depth))
      return at - Math.min(slashes, depth);
    // The string around this one ends first.
    if (
      char === '"' &&
      (slashes % (depth + 1) !== depth || (slashes === 0 && /^(?:,"|\})/.test(text.slice(at + 1, at + 3))))
    )
      return at - (slashes % (depth + 1));
    slashes = char === "\\" ? slashes + 1 : 0;
  }
  return limit;
}

function withoutPunctuation(word: string): string {
  let end = word.length;
  for (; end > 0; end--) {
    const last = word.charAt(end - 1);
    const opener = OPENERS[last];
    if (opener ? word.lastIndexOf(opener, end) >= 0 && !OPENERS[word.charAt(end - 2)] : !".,;'`\\".includes(last))
      break;
    if (word.length - end > 32) break;
  }
  return word.slice(0, end);
}

/** The quoted or bare value at a place, cut off after `length` characters. */
export function readValue(text: string, at: number, length = GLIMPSE): Value {
  const opening = matchAt(OPENING, text, at)?.[0];
  if (opening) {
    const start = at + opening.length;
    return { start, end: closingQuote(text, start, opening, Math.min(text.length, start + length)), quoted: true };
  }
  const window = text.slice(at, at + length).replace(/\\{17,}/, (run) => " ".repeat(run.length));
  const end = window.search(BARE_END);
  return { start: at, end: at + withoutPunctuation(end < 0 ? window : window.slice(0, end)).length, quoted: false };
}

/** The value at a place, however long. */
export function readWholeValue(text: string, at: number): Value {
  for (let length = GLIMPSE; ; length *= 4) {
    const value = readValue(text, at, length);
    if (value.end - value.start < length - 64) return value;
  }
}
