// Which failures waiting can cure, and how long to wait.
import type { Answer, Fault, Reply } from "./transport.ts";

const RETRIES = 3;
const RETRIES_WHEN_THROTTLED = 8;
const FIRST_DELAY_MS = 150;
/** No retry starts later than this after a request's first attempt. */
const PATIENCE_MS = 15_000;

const INCURABLE = /conversion webhook for .* failed|storage is \(re\)initializing/;
const DEAD_AGGREGATED_API =
  /^service unavailable\s*$|error trying to reach service|currently unable to handle the request/;

/** Whether the server asks for less load, as opposed to one of its parts being broken. */
export function isPushBack(reply: Reply): boolean {
  if ("fault" in reply || INCURABLE.test(reply.body)) return false;
  if (reply.status === 503) return !DEAD_AGGREGATED_API.test(reply.body);
  return reply.status === 429 || (reply.status >= 500 && "retry-after" in reply.headers);
}

/** How long to wait before trying a read again, or `undefined` to give up. */
export function retryDelayMs(reply: Reply, retriesMade: number, spentMs: number): number | undefined {
  const allowed = "fault" in reply ? retriesAfterFault(reply) : retriesAfterAnswer(reply);
  if (retriesMade >= allowed) return undefined;
  const backOff = Math.min(2000, FIRST_DELAY_MS * 2 ** retriesMade);
  const asked = "fault" in reply ? 0 : retryAfterMs(reply.headers["retry-after"] ?? "");
  if (spentMs + Math.max(asked, backOff) > PATIENCE_MS) return undefined;
  // The jitter keeps requests that failed together from coming back together.
  return Math.max(asked, backOff) + Math.random() * backOff * 0.5;
}

function retriesAfterFault({ fault, answered, step, code = "" }: Fault): number {
  if (fault === "silent") return answered ? 1 : 0;
  if (fault !== "broken" || code === "ENOTFOUND") return 0;
  // A certificate stays untrusted, and a proxy may lock the account after a few wrong passwords.
  const mayBeRefusal = step === "tls" || step === "proxy";
  return !mayBeRefusal || /^(ECONNRESET|ECONNREFUSED|EPIPE|HTTP_5\d\d)$/.test(code) ? RETRIES : 0;
}

function retriesAfterAnswer({ status, body }: Answer): number {
  if (INCURABLE.test(body)) return 0;
  if (status === 429) return RETRIES_WHEN_THROTTLED;
  if (status === 503 && DEAD_AGGREGATED_API.test(body)) return 1;
  return status >= 500 && status !== 501 ? RETRIES : 0;
}

function retryAfterMs(header: string): number {
  return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}
