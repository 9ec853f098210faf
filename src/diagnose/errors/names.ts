const NAMES =
  /\b[a-z]{3,5}:\/\/[^\s'"]+|(?<![\w/])\/[\w.-]+\/[\w./-]+|\b[A-Z]\w{1,62}\/[\w./:-]+|(?<=['"])[a-z][\w./:@-]*(?=\\?['"])|\bTag:[\w.-]+/g;

/** An error without the URLs, paths and names in it, so that a chart called `ratelimit` or `sops` suggests nothing. */
export function withoutNames(text: string): string {
  return text.replace(NAMES, "x");
}
