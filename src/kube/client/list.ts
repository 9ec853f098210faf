// Reads a list to its end.
import type { Outcome, ReadOptions } from "../api.ts";
import { isRecord, numberAt, stringAt } from "../objects.ts";
import { acceptOf, callOf, withQuery } from "./call.ts";
import { failureOf } from "./failure.ts";
import { withoutFieldSets } from "./field-sets.ts";
import { parseJson } from "./foreign-text.ts";
import { type Page, pageOf } from "./page.ts";
import type { Requester, Result } from "./requester.ts";
import { type Answer, isSuccess, type Reply } from "./transport.ts";

const PAGE_SIZE = 500;
/** Small, since it is read for nothing if the whole list then comes from the cache. */
const FIRST_PAGE_SIZE = 250;
const MOST_BYTES_AT_ONCE = 24 * 2 ** 20;
const TURN_MS = 8;
const MOST_EXPIRIES = 3;
const BEGUN_BONUS = 0.5;
/** Puts a page that is half delivered before its equals that are still zipped, so that few are in memory at a time. */
const UNZIPPED_BONUS = 0.75;
/** Lets the server answer from its cache without a round to etcd, which halves its work, and still heed the limit. */
const ANY_VERSION = { resourceVersion: "1", resourceVersionMatch: "NotOlderThan" };
/** A server that has the kind in its cache ignores the limit then. Any other sends a page. */
const WHOLE_FROM_CACHE = { resourceVersion: "0" };

export async function list(
  requester: Requester,
  path: string,
  onPage: (items: unknown[]) => void,
  options: ReadOptions,
): Promise<Outcome<void>> {
  const accept = acceptOf(options, "PartialObjectMetadataList");
  const parse = (content: Buffer): Page | undefined => {
    const page = pageOf(content, options.skipsFieldSets ? withoutFieldSets : undefined);
    const isWanted = options.onlyWith?.some((field) => content.includes(`"${field}"`)) ?? true;
    return page && !isWanted ? { ...page, batches: [] } : page;
  };
  const { priority = 0, pageSize = PAGE_SIZE } = options;
  const firstPageSize = Math.min(pageSize, FIRST_PAGE_SIZE);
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

  async function ask(position: ReadOptions["query"], hasBegun: boolean, mostBytes?: number): Promise<Result> {
    const query = { ...options.query, limit: String(pageSize), ...position };
    const call = { ...callOf(path, { ...options, query }, accept), parse, mostBytes };
    // A list that has begun goes before its equals, or its pages would trail at the end one by one.
    const result = await requester.read(call, priority + (hasBegun ? BEGUN_BONUS : 0));
    elapsedMs += result.elapsedMs;
    return result;
  }

  const askNext = (): Promise<Result> =>
    token ? ask({ continue: token }, true) : ask({ ...freshness, limit: String(firstPageSize) }, false);

  /**
   * Later pages mostly come from etcd, and the server must decode each object, even for its metadata. The list from the
   * cache costs it half of that or less. If it is too large or does not come, the first page leads on.
   */
  async function wholeOr(first: Page): Promise<Page> {
    const pagesLeft = (numberAt(first.list, "metadata.remainingItemCount") ?? 0) / firstPageSize;
    if (pagesLeft <= 1 || first.bytes * (1 + pagesLeft) > MOST_BYTES_AT_ONCE) return first;
    const whole = (await ask(WHOLE_FROM_CACHE, true, 2 * MOST_BYTES_AT_ONCE)).value as Page | undefined;
    return whole && isList(whole.list) ? whole : first;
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
      await requester.turns.take(priority + UNZIPPED_BONUS);
      turnEnds = performance.now() + TURN_MS;
    }
    return true;
  }

  // A function of its own, so that a page can be freed while the next one is awaited.
  async function nextPage(): Promise<Outcome<void> | undefined> {
    const { reply, value } = await (askedAhead ?? askNext());
    askedAhead = undefined;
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
    const answered = value as Page;
    if (!isList(answered.list)) return failed({ fault: "broken", message: "the answer is not a list" });
    const page = token || expiries ? answered : await wholeOr(answered);

    const next = stringAt(page.list, "metadata.continue");
    if (next && next === token) return failed({ fault: "broken", message: "the server sends the same page again" });
    token = next;
    if (next) askedAhead = askNext();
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
