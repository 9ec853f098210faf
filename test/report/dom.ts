import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { parse } from "parse5";

function elementsBelow(node, within: string[]) {
  return (node.childNodes ?? [])
    .filter(({ tagName }) => tagName)
    .flatMap((child) => [{ ...child, within }, ...elementsBelow(child, [...within, child.tagName])]);
}

/** The elements that a browser would make of some HTML, each with the tags that it is within. */
export function elementsOf(html: string) {
  return elementsBelow(parse(html), []);
}

/** The same for GitHub's Markdown, with nothing sanitised. */
export function markdownElements(markdown: string) {
  return elementsOf(
    micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] }),
  );
}

export function ownText({ childNodes }): string {
  return childNodes.map(({ value = "" }) => value).join("");
}

/** The elements apart from code spans, which stand in prose wherever a word needs hiding. */
export function outlineOf(elements): string[] {
  return elements
    .filter(({ tagName, within }) => tagName !== "code" || within.includes("pre"))
    .map(({ tagName, within }) => [...within, tagName].join(" "));
}

/** What GitHub would turn into a mention, a reference or an emoji: it looks at all text outside code. */
export function referencesIn(elements): string[] {
  const text = elements.filter(({ tagName }) => tagName !== "code").map(ownText);
  return text.join("\n").match(/@\w|#\d|\bGH-\d|:\w+:/g) ?? [];
}

export const HOSTILE_MARKDOWN = [
  "@octocat @fluxcd/maintainers",
  "&#64;octocat \\@octocat",
  "#1 fluxcd/flux2#2 GH-3 :tada:",
  "https://example.com www.example.com me@example.com <https://example.com>",
  "[a](/b) ![a](/b) [^1]",
  "[a]: /b",
  "a\n```\n@octocat\n```",
  "``` ```` ~~~",
  "`@octocat` ``@a \\`@b",
  "a | b \\| c \\\\| @octocat",
  "</details></summary></table><h1>a</h1><!--",
  "# a",
  "> a",
  "- a",
  "1. a",
  "---",
  "    a",
  "**a** _b_ ~~c~~ $d$",
  "a\r\rb\u2028c\\",
];
