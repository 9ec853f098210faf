/** Controls, and the marks that reorder text: either can make a terminal or a page show something else. */
const UNPRINTABLE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text from a cluster or a bundle as one harmless line. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r ]+/g, " ").replace(UNPRINTABLE, escaped);
}

/** The same for a line whose indentation matters. */
export function printableLine(text: string): string {
  return text.replace(/\r?\n/g, " ").replaceAll("\t", "    ").replace(UNPRINTABLE, escaped);
}

/** At most `limit` characters, the mark of the cut among them. No surrogate pair is split. */
export function clipped(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** `JSON.stringify` leaves DEL, the C1 controls and the reordering marks as they are. */
export function printableJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(UNPRINTABLE, (character) => (character === "\n" ? character : escaped(character)))}\n`;
}
