// Faults for the stand-in's `intercept`, and ways to read what came of them.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Assembly } from "../../src/assemble/assemble.ts";

export type Answer = (response: ServerResponse, url: URL) => unknown;

export const status =
  (code: number, message: string, headers = {}, metadata = {}): Answer =>
  (response) =>
    response.writeHead(code, headers).end(JSON.stringify({ kind: "Status", code, message, metadata }));

export const silence: Answer = () => {};

/** Answers the requests whose path and query match, or the first few of them. */
export function on(pattern: RegExp, answer: Answer, times = Infinity) {
  let left = times;
  return (request: IncomingMessage, response: ServerResponse) => {
    if (!pattern.test(request.url) || left-- <= 0) return false;
    answer(response, new URL(request.url, "http://127.0.0.1"));
    return true;
  };
}

export const lossesOf = ({ index }: Assembly) => index.gaps.filter(({ harmless }) => !harmless);
export const causesOf = ({ report }: Assembly) => report.findings.map(({ cause }) => cause);

export function textAt({ files }: { files: Map<string, string> }, path: RegExp) {
  return [...files].find(([name]) => path.test(name))?.[1];
}

export function namesIn({ files }: { files: Map<string, string> }, path: string): string[] {
  return JSON.parse(files.get(`resources/${path}.json`) ?? '{"items":[]}').items.map(({ metadata }) => metadata.name);
}
