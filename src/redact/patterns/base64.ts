import { isUtf8 } from "node:buffer";
import type { Span } from "../span.ts";

const ALPHABET = Uint8Array.from({ length: 128 }, (_, code) => Number(/[A-Za-z\d+/]/.test(String.fromCharCode(code))));

function isBase64(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code < 128 && ALPHABET[code] === 1;
}

/** The whole run of base64 around a place, with its padding and without the letter of an escape before it. */
export function runAround(text: string, at: number): Pick<Span, "start" | "end"> {
  let [start, end] = [at, at];
  while (start > 0 && isBase64(text, start - 1)) start--;
  while (end < text.length && isBase64(text, end)) end++;
  if (text[start - 1] === "\\" && start <= at && start < end)
    start = Math.min(end, start + (text[start] === "u" ? 5 : 1));
  if (text[end] === "=") end += text[end + 1] === "=" ? 2 : 1;
  return { start, end };
}

/** Runs of at least `shortest` characters. It looks at every `shortest`th character only. */
export function base64Runs(text: string, shortest: number): Pick<Span, "start" | "end">[] {
  const runs = [];
  const half = shortest >> 1;
  for (let at = shortest - 1; at < text.length; at += shortest) {
    // A run that long also covers a place half its length before or after.
    if (!isBase64(text, at) || !(isBase64(text, at - half) || isBase64(text, at + half))) continue;
    const run = runAround(text, at);
    if (run.end - run.start >= shortest) runs.push(run);
    at = run.end;
  }
  return runs;
}

/** What the base64 says, if that is text. */
export function decodedText(base64: string): string | undefined {
  const bytes = Buffer.from(base64, "base64");
  if (bytes.length === 0 || !isUtf8(bytes)) return undefined;
  const text = bytes.toString();
  return /[^\P{Cc}\t\r\n]/u.test(text) ? undefined : text;
}
