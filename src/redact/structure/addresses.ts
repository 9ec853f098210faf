// Addresses that are called for their effect, where the path and the query are often the only credential.
import { memoized } from "../../memoized.ts";
import { matchesIn } from "../patterns/syntax.ts";
import { isHookSecret, pathSpans } from "../patterns/url-parts.ts";
import { isBlank, isMeasure, isOpaque, looksLikeName } from "../shapes.ts";
import type { Span } from "../span.ts";
import { type JsonMap, textOf, type Visitor } from "./visitor.ts";

const PARTS = /^((?:[a-z][\w+.-]*:\/\/)?[^/?#]*)([^?#]*)(.*)$/is;
/** With the stand-ins that `--anonymize` gives such words. */
const API_WORD =
  /^(?:api|apis|open-apis|v\d\w{0,6}|alerts?|annotations|events?|enqueue|messages?|services|(?:incoming)?(?:web)?hooks?(?:b2)?|bot|send|trigger|triggers|manual|paths|invoke|workflows|spaces|chat\.postMessage|traces|dispatch|flux|notify|path\d+)$/i;
/** Their address is a repository. */
const GIT_PROVIDER = /^(?:github|gitlab|gitea|forgejo|bitbucket|azuredevops)/;
/** Their channel is a routing or integration key. */
const KEYED_PROVIDER = /^(?:pagerduty|opsgenie|zenduty|victorops)$/;

function findInAddress(address: string, hidesWords: boolean): Span[] {
  const [, origin = "", path = "", query = ""] = PARTS.exec(address) ?? [];
  // The patterns sort out a password with a slash in it, and a connection string.
  if (/@.*\.|;\w+=/.test(path) && /:[^/]/.test(origin.replace(/:\d+$/, ""))) return [];
  if (/^\w+=/.test(address)) return [];
  const spans = pathSpans(path, origin.length, isHookSecret);
  if (hidesWords)
    for (const span of pathSpans(path, origin.length, (segment) => !API_WORD.test(segment)))
      spans.push({ ...span, precaution: !/^(?=.*\d).{12}/.test(address.slice(span.start, span.end)) });
  for (const { index, 0: found, 1: name, 2: value = "" } of matchesIn(query, /[?&#](?:([^=&#]*)=)?([^&#]+)/g)) {
    const end = origin.length + path.length + index + found.length;
    if (
      !isBlank(value) &&
      !isMeasure(value) &&
      !/^(?:api-version|timeout|sslmode|sv|sp|exclude|verbose)$/.test(name ?? value)
    )
      spans.push({ start: end - value.length, end, rule: "url-query", precaution: !isOpaque(value) });
  }
  return spans;
}

/** A workload's pods repeat its addresses, and most probes share a path. */
const ofOrdinaryAddress = memoized((address) => findInAddress(address, false));

/** The secrets in an address: path segments that are no words, and query values. */
export function addressSpans(address: string, hidesWords = false): readonly Span[] {
  return hidesWords ? findInAddress(address, true) : ofOrdinaryAddress(address);
}

export function maskProviderAddress(address: string, spec: JsonMap, visitor: Visitor): string {
  const isRepository = GIT_PROVIDER.test(textOf(spec.type));
  if (isRepository) return visitor.text(address);
  // Some take a project, a namespace or a bare token in place of a URL.
  if (!/[:/=]/.test(address) && !looksLikeName(address)) return visitor.hide(address, "provider", true);
  return visitor.text(address, addressSpans(address, true));
}

export function maskProviderChannel(channel: string, spec: JsonMap, visitor: Visitor): string {
  const isKey = KEYED_PROVIDER.test(textOf(spec.type)) || (channel.length >= 16 && isOpaque(channel));
  return isKey ? visitor.hide(channel, "provider", true) : visitor.text(channel);
}
