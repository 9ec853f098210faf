// The API's reads and writes, as outcomes.
import type { ApiReader, Outcome, ReadOptions, RequestOptions } from "../api.ts";
import { isRecord, stringAt } from "../objects.ts";
import { failureOf } from "./failure.ts";
import { withoutFieldSets } from "./field-sets.ts";
import { parseJson } from "./foreign-text.ts";
import { type Page, pageOf } from "./page.ts";
import type { Requester, Result } from "./requester.ts";
import { type Answer, type Call, isSuccess, type Reply } from "./transport.ts";

const JSON_TYPE = "application/json";
const PAGE_SIZE = "500";
const TURN_MS = 8;
const MOST_EXPIRIES = 3;
const BEGUN_BONUS = 0.5;
/** Puts a page that is half delivered before its equals that are still zipped, so that few are in memory at a time. */
const UNZIPPED_BONUS = 0.75;
/**
 * Lets the server answer from its cache without a round to etcd, which halves its work. Version 0 would do the same,
 * but then it ignores the page size.
 */
const ANY_VERSION = { resourceVersion: "1", resourceVersionMatch: "NotOlderThan" };

/** POST and DELETE, never retried. */
export interface ApiWriter {
  create(path: string, body: unknown, options?: RequestOptions): Promise<Outcome<unknown>>;
  delete(path: string, options?: RequestOptions): Promise<Outcome<unknown>>;
}

export function readerOf(requester: Requester): ApiReader {
  return {
    async json(path, options = {}) {
      const call = callOf(path, options, acceptOf(options, "PartialObjectMetadata"));
      return outcomeOf(call, await requester.read(call, options.priority));
    },
    list: (path, onPage, options = {}) => list(requester, path, onPage, options),
    async text(path, onText, options = {}) {
      // The log endpoint answers `text/plain` with 406.
      const call = { ...callOf(path, options, "*/*"), onText };
      const outcome = outcomeOf(call, await requester.stream(call));
      return outcome.ok ? { ok: true, value: undefined } : outcome;
    },
  };
}

export function writerOf(requester: Requester): ApiWriter {
  async function write(call: Call): Promise<Outcome<unknown>> {
    return outcomeOf(call, await requester.write(call));
  }
  return {
    create: (path, body, options = {}) =>
      write({ ...callOf(path, options), method: "POST", body: Buffer.from(JSON.stringify(body)) }),
    delete: (path, options = {}) => write({ ...callOf(path, options), method: "DELETE" }),
  };
}

async function list(
  requester: Requester,
  path: string,
  onPage: (items: unknown[]) => void,
  options: ReadOptions,
): Promise<Outcome<void>> {
  const accept = acceptOf(options, "PartialObjectMetadataList");
  const parse = (content: Buffer): unknown => pageOf(content, options.skipsFieldSets ? withoutFieldSets : undefined);
  const delivered = new Set<string>();
  let token = "";
  let freshness: typeof ANY_VERSION | undefined = ANY_VERSION;
  let askedAhead: Promise<Result> | undefined;
  let expiries = 0;
  let elapsedMs = 0;
  const failed = (reply: Reply): Outcome<void> => ({
    ok: false,
    failure: failureOf(reply, withQuery(path, options.query), elapsedMs),
  });

  function ask(): Promise<Result> {
    const query = { limit: PAGE_SIZE, ...options.query, ...(token ? { continue: token } : freshness) };
    // A list that has begun goes before its equals, or its pages would trail at the end one by one.
    const priority = (options.priority ?? 0) + (token ? BEGUN_BONUS : 0);
    return requester.read({ ...callOf(path, { ...options, query }, accept), parse }, priority);
  }

  /** Says whether the page was whole. */
  async function deliver({ batches }: Page): Promise<boolean> {
    let turnEnds = performance.now() + TURN_MS;
    for (const batch of batches) {
      if (!batch) return false;
      const items = expiries ? batch.filter((item) => !delivered.has(identify(item))) : batch;
      if (token) for (const item of items) delivered.add(identify(item));
      onPage(items);
      if (performance.now() < turnEnds) continue;
      await requester.turns.take((options.priority ?? 0) + UNZIPPED_BONUS);
      turnEnds = performance.now() + TURN_MS;
    }
    return true;
  }

  // A function of its own, so that a page can be freed while the next one is awaited.
  async function nextPage(): Promise<Outcome<void> | undefined> {
    const { reply, value, ...timing } = await (askedAhead ?? ask());
    askedAhead = undefined;
    elapsedMs += timing.elapsedMs;
    if ("fault" in reply) {
      const isCutShort = reply.fault === "not-sent" && (token || expiries);
      return failed(isCutShort ? { fault: "stopped", message: "stopped before the end of the list" } : reply);
    }
    if (reply.status === 410 && token && expiries++ < MOST_EXPIRIES) {
      // The server offers a token that resumes the list. Without one, it starts over.
      token = stringAt(parseJson(reply.body), "metadata.continue");
      return undefined;
    }
    if (freshness && !token && refusesVersion(reply)) {
      freshness = undefined;
      return undefined;
    }
    if (!isSuccess(reply.status)) return failed(reply);
    const page = value as Page;
    if (!isList(page.list)) return failed({ fault: "broken", message: "the answer is not a list" });

    const next = stringAt(page.list, "metadata.continue");
    if (next && next === token) return failed({ fault: "broken", message: "the server sends the same page again" });
    token = next;
    if (next) askedAhead = ask();
    if (!(await deliver(page))) return failed({ fault: "broken", message: "part of the answer is not JSON" });
    return next ? undefined : { ok: true, value: undefined };
  }

  for (;;) {
    const outcome = await nextPage();
    if (outcome) return outcome;
  }
}

/** Before 1.19 a server takes the version for an exact one, long gone. An aggregated API may count otherwise. */
function refusesVersion({ status, body }: Answer): boolean {
  return [400, 410, 422].includes(status) || (status >= 500 && /resource ?version/i.test(body));
}

function isList(value: unknown): boolean {
  if (!isRecord(value)) return false;
  return (
    Array.isArray(value.items) || value.items === null || (!value.items && stringAt(value, "kind").endsWith("List"))
  );
}

function identify(item: unknown): string {
  return `${stringAt(item, "metadata.namespace")}/${stringAt(item, "metadata.name")}`;
}

/** An aggregated API may not know the metadata form, so whole objects are accepted too. */
function acceptOf({ accept = JSON_TYPE, metadataOnly }: ReadOptions, metadataKind: string): string {
  return metadataOnly ? `${JSON_TYPE};as=${metadataKind};g=meta.k8s.io;v=v1,${JSON_TYPE}` : accept;
}

function callOf(path: string, { query, signal, timeoutMs }: RequestOptions, accept = JSON_TYPE): Call {
  return { method: "GET", path: withQuery(path, query), accept, signal, timeoutMs };
}

function withQuery(path: string, query: RequestOptions["query"] = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length ? `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(given)}` : path;
}

function outcomeOf({ path }: Call, { reply, value, elapsedMs }: Result): Outcome<unknown> {
  if (!("fault" in reply) && isSuccess(reply.status)) return { ok: true, value };
  return { ok: false, failure: failureOf(reply, path, elapsedMs) };
}
