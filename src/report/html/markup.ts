// HTML in which text stays text: whatever is put into a template is escaped, unless a template made it.
import { clipped, printableLine } from "../printable.ts";

export class Markup {
  readonly html: string;

  constructor(html: string) {
    this.html = html;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** No one text can make the page large. */
export const MAX_TEXT = 4000;

function htmlOf(content: Content): string {
  if (content instanceof Markup) return content.html;
  if (typeof content === "object") return content.map(htmlOf).join("");
  if (content === false || content === undefined) return "";
  return printableLine(clipped(String(content), MAX_TEXT)).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Attributes take double quotes. A line break in the template, with its indentation, is only for the reader. */
export function markup(template: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(template.map((part, at) => part.replace(/\n */g, "") + htmlOf(contents[at])).join(""));
}
