// kubectl prints logs as they come, and flux prints whatever it decodes from JSON, so both are disarmed here.
import { printable } from "../report/printable.ts";

const UNUSUAL = /[^\t\n -~]/gu;
/** A CRLF is matched whole so that it stays: it is a line ending, whereas a lone CR overwrites the line. */
const JSON_ESCAPE = /\\r\\n|\\(?:u[\da-fA-F]{4}|[\\bfr])/g;

function disarmEscape(escape: string): string {
  const character: string = JSON.parse(`"${escape}"`);
  const shown = character === "\r\n" ? character : character.replace(UNUSUAL, printable);
  return shown === character ? escape : JSON.stringify(shown).slice(1, -1);
}

/** JSON whose strings, once decoded, spell out their control characters. */
export function disarmJson(json: string): string {
  // A raw control first becomes an escape, and is then treated like the others.
  return json.replace(UNUSUAL, printable).replace(JSON_ESCAPE, disarmEscape);
}

/** A line of text, which may be JSON that a client will decode. */
export function disarmLine(line: string): string {
  return line.startsWith("{") ? disarmJson(line) : line.replace(UNUSUAL, printable);
}
