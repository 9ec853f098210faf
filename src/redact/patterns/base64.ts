import { isUtf8 } from "node:buffer";
import type { Span } from "../span.ts";
import { lowBytes } from "./sieve.ts";

export type Run = Pick<Span, "start" | "end">;

const SHORTEST = 20;
const CAPITAL = 2;
const ALPHABET = Uint8Array.from({ length: 256 }, (_, code) => {
  const char = String.fromCharCode(code);
  return /[A-Z]/.test(char) ? CAPITAL : Number(/[a-z\d+/]/.test(char));
});

function isBase64(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code < 128 && ALPHABET[code] !== 0;
}

/** The whole run of base64 around a place, with its padding and without the letter of an escape before it. */
export function runAround(text: string, at: number): Run {
  let [start, end] = [at, at];
  while (start > 0 && isBase64(text, start - 1)) start--;
  while (end < text.length && isBase64(text, end)) end++;
  if (text[start - 1] === "\\" && start <= at && start < end)
    start = Math.min(end, start + (text[start] === "u" ? 5 : 1));
  if (text[end] === "=") end += text[end + 1] === "=" ? 2 : 1;
  return { start, end };
}

/**
 * Runs of at least 20 characters that hold a capital, as encoded text and keys do and digests do not.
 * It starts from every twentieth character only.
 */
export function base64Runs(text: string): Run[] {
  if (text.length < SHORTEST) return [];
  const runs = [];
  const [bytes, alphabet] = [lowBytes(text), ALPHABET];
  for (let at = SHORTEST - 1; at < bytes.length; at += SHORTEST) {
    let [start, end, seen] = [at, at, 0];
    for (let kind; end < bytes.length && (kind = alphabet[bytes[end] as number]); end++) seen |= kind;
    if (end === at) continue;
    for (let kind; start > 0 && (kind = alphabet[bytes[start - 1] as number]); start--) seen |= kind;
    at = end;
    if (end - start < SHORTEST || !(seen & CAPITAL)) continue;
    // The low byte of a wider character can pass for base64.
    for (const { index, 0: run } of text.slice(start, end).matchAll(/[A-Za-z\d+/]+/g))
      if (run.length >= SHORTEST) runs.push(runAround(text, start + index));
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
