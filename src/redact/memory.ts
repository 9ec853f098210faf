import { decodedText, runAround } from "./patterns/base64.ts";
import { throughEscapes } from "./patterns/encodings.ts";
import { isHarmless, looksRandom, looksSecret } from "./shapes.ts";
import type { Span } from "./span.ts";
import { StringSearch } from "./string-search.ts";

/** Shorter values are too likely to be words. */
const SHORTEST = 8;
const LONGEST = 8192;
/** Default passwords that are also the words of error messages. */
const EVERYDAY_WORD =
  /^(?:password|username|postgres(?:ql)?|kubernetes|database|registry|administrator|anonymous|required|optional|external|internal|disabled|insecure|default|unauthorized|forbidden|credentials?|certificate|authorization|authentication|localhost|production|development|prometheus|rabbitmq|keycloak|elasticsearch|flux-system|kube-system)$/i;
const NAME_LIKE = /^[a-z][a-z./-]*$/;

interface Known {
  credential: string;
  /** A piece of base64 stands for the run around it, and a token's start for the rest of its run. */
  extent: "whole" | "piece" | "start";
}

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

function isRestOfPath(text: string, at: number): boolean {
  return /^\/[a-z\d/]+(?![A-Za-z\d+/=])/.test(text.slice(at, at + 256));
}

/** The base64 characters that depend on these bytes alone, at each of the three places where they can start. */
function base64Pieces(bytes: Buffer): string[] {
  const padded = Buffer.concat([Buffer.alloc(2), bytes]);
  const pieces: string[] = [];
  for (const skip of [0, 1, 2]) {
    const encoded = padded.toString("base64", 2 - skip);
    const piece = encoded.slice(Math.ceil((skip * 4) / 3), Math.floor(((skip + bytes.length) * 4) / 3));
    pieces.push(piece);
    if (/[+/]/.test(piece)) pieces.push(piece.replaceAll("+", "-").replaceAll("/", "_"));
  }
  return pieces;
}

/** The value as JSON, a query or SQL would write it. */
function spellings(value: string): string[] {
  if (!/[^\w./:=+-]/.test(value)) return [value];
  return [
    value,
    escaped(value),
    escaped(escaped(value)),
    escaped(escaped(escaped(value))),
    escaped(value).replace(/[&<>\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`),
    value.replaceAll(" ", "+"),
    value.replaceAll("'", "''"),
  ];
}

/** What else a value may be in the clear, had it been escaped, percent-encoded or base64, and its telling parts. */
function readings(value: string): string[] {
  const unescaped = value.replace(/\\+(["\\/])/g, "$1").replace(/(?:\\+[nr])+$/, "");
  const plain = /^[\w+/-]{11,}={0,2}$/.test(value) ? decodedText(value)?.trim() : undefined;
  const decoded = unescaped.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    Buffer.from(run.replaceAll("%", ""), "hex").toString(),
  );
  const password = /^[^\s:{]{1,64}:(?!\/\/)(\S+)$/.exec(plain ?? "")?.[1];
  const parts = (plain ?? decoded)
    .split(/[\s/?#@:;,"]/)
    .filter((part) => part !== value && looksSecret(part) && !part.includes("-----"));
  return [value, unescaped, decoded, password ?? plain ?? "", ...(plain && plain.length > 128 ? [] : parts)];
}

/** The credentials seen so far, to be found again in any text and any encoding. */
export class Memory {
  readonly #forms = new StringSearch<Known>();
  readonly #credentials = new Map<string, string>();
  readonly #names = new Set<string>();

  remember(text: string): void {
    const value = text.trim();
    if (value.length < SHORTEST || value.length > LONGEST || this.#credentials.has(value)) return;
    const all = readings(value).filter((reading) => reading.length >= SHORTEST);
    const credential =
      all
        .slice(0, 3)
        .map((reading) => this.#credentials.get(reading))
        .find(Boolean) ?? value;
    for (const reading of all) {
      if (
        this.#credentials.has(reading) ||
        isHarmless(reading) ||
        EVERYDAY_WORD.test(reading) ||
        reading.includes("[REDACTED")
      )
        continue;
      this.#credentials.set(reading, credential);
      this.#index(reading, credential);
    }
  }

  /** A credential that is also a name stays in free text: its gaps would give it away, and blind the diagnosis. */
  spare(name: string): void {
    if (name.length >= SHORTEST) this.#names.add(name);
  }

  /** The first spelling under which this value was remembered. */
  credentialOf(value: string): string | undefined {
    return this.#credentials.get(value.trim());
  }

  find(text: string): Span[] {
    if (text.length < SHORTEST || this.#credentials.size === 0) return [];
    const literal = (decoded: string): Span[] => this.#findLiteral(decoded);
    return literal(text).concat(throughEscapes(text, (once) => literal(once).concat(throughEscapes(once, literal))));
  }

  #index(value: string, credential: string): void {
    const bytes = Buffer.from(value);
    const forms = spellings(value);
    if (bytes.length <= 64) forms.push(bytes.toString("hex"), bytes.join(" "));
    const whole: Known = { credential, extent: "whole" };
    for (const form of forms.concat(
      value.includes("\\") ? forms.map(escaped).flatMap((form) => [form, escaped(form)]) : [],
    ))
      this.#forms.add(form, whole);
    // Messages often quote only the start of a token.
    if (value.length >= 24 && !value.startsWith("eyJ") && looksRandom(value.slice(4, 16)))
      this.#forms.add(value.slice(0, 16), { credential, extent: "start" });
    for (const piece of base64Pieces(bytes)) this.#forms.add(piece, { credential, extent: "piece" });
  }

  #findLiteral(text: string): Span[] {
    const spans: Span[] = [];
    let run = { start: 0, end: 0 };
    for (const { start, end, value } of this.#forms.find(text)) {
      const { credential, extent } = value;
      if (extent !== "whole" && end > run.end)
        run = {
          start: start < run.end ? run.start : runAround(text, start).start,
          end: Math.max(end, runAround(text, end - 1).end),
        };
      // A whole token in a URL must not take the rest of the path with it.
      if (extent === "start" && text.startsWith(credential, start) && isRestOfPath(text, start + credential.length))
        continue;
      if (extent !== "whole")
        spans.push({ start: extent === "piece" ? run.start : start, end: run.end, rule: "remembered", credential });
      else if (!this.#isName(text, start, end)) spans.push({ start, end, rule: "remembered", credential });
    }
    return spans;
  }

  /** Whether the text there is a known name, or a plain word inside a longer one. */
  #isName(text: string, start: number, end: number): boolean {
    const found = text.slice(start, end);
    if (this.#names.has(found)) return true;
    if (!NAME_LIKE.test(found)) return false;
    const head = /[a-z\d-]*$/.exec(text.slice(Math.max(0, start - 63), start))?.[0] ?? "";
    const tail = /^[a-z\d-]*/.exec(text.slice(end, end + 63))?.[0] ?? "";
    return this.#names.has(head + found + tail);
  }
}
