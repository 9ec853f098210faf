// One pass over a log that keeps, for each operation, the errors that no later success has superseded.
import { SECOND } from "../../kube/duration.ts";
import { keyOf, type KubeObject, stringAt } from "../../kube/objects.ts";
import { excerptOf } from "../evidence.ts";
import type { Evidence } from "../report-schema.ts";
import { type LogLine, parseLogLine } from "./log-line.ts";

export interface LogEntry extends LogLine {
  evidence: Evidence;
}

/** `fetch`, `sync` and `registry` are Flux v1's. `general` is what belongs to no object, such as a lease or a watch. */
export type Activity = "reconcile" | "post-event" | "notify" | "fetch" | "sync" | "registry" | "general";

export interface Operation {
  activity: Activity;
  subject?: string;
  /** Since the last success: the distinct errors, newest first, and how many there were. */
  errors: LogEntry[];
  errorCount: number;
  lastSuccess?: LogEntry;
  last: LogEntry;
}

export interface LogDigest {
  file: string;
  operations: Map<string, Operation>;
  lastSuccess?: LogEntry;
  /** The line with which the process died by itself. */
  crash?: LogEntry;
  /** The last lines, oldest first. */
  tail: LogEntry[];
}

const MAX_ERRORS = 12;
const TAIL_LINES = 25;
const SUCCESS =
  /finished in|no changes since|stored artifact|in-sync|up-to-date|successful scan|succeeded|resolved to|no (updates made|new tags)|pushed commit|^reconciled/i;
const CRASH =
  /^(panic: |fatal error: |SIG[A-Z]+: |Illegal instruction|unknown (shorthand )?flag|flag provided but not defined|invalid argument ".*" for|exec \S+: |standard_init_linux|.{0,200}: exec format error$)/;
/** Races that the next attempt wins, and the noise of shutting down. */
const HARMLESS = /the object has been modified|context canceled$|too old resource version|very short watch|checkpoint/;
/** Flux v1 applies objects one by one after a failure, so its successes of the same moment supersede nothing. */
const SAME_SYNC_MS = 30 * SECOND;

function activityOf({ message, text, subject, fields }: LogLine): Activity {
  if (/^(unable|failed) to (send|record|post|forward) event/.test(message)) return "post-event";
  if (
    /^failed to (send|dispatch) notification/.test(message) ||
    /^(event|receiver)-server$/.test(stringAt(fields, "logger"))
  )
    return "notify";
  if (subject) return "reconcile";
  const origin = `${stringAt(fields, "component")} ${stringAt(fields, "caller")}`;
  if (/^(warmer|registry|memcached)/.test(origin)) return "registry";
  if (!/sync-loop|daemon|^ (sync|loop)\.go/.test(origin)) return "general";
  return fields.event === "refreshed" || /^git (repo not ready|clone|fetch)/.test(text) ? "fetch" : "sync";
}

function isSuccess({ message, fields }: LogLine, activity: Activity): boolean {
  if (activity === "reconcile") return SUCCESS.test(message);
  if (activity === "fetch") return fields.event === "refreshed";
  return activity === "sync" && (fields.err === "null" || fields.success === "true" || "tag" in fields);
}

function entryAt(file: string, line: number, text: string): LogEntry {
  const parsed = parseLogLine(text);
  return Object.assign(parsed, {
    evidence: { file, line, excerpt: excerptOf(parsed.text || text.replace(/^\d{4}-\S+ /, "")) },
  });
}

function* linesOf(text: string): Generator<[number, string]> {
  for (let start = 0, number = 1; start < text.length; number += 1) {
    const end = text.indexOf("\n", start);
    yield [number, text.slice(start, end < 0 ? undefined : end)];
    start = end < 0 ? text.length : end + 1;
  }
}

function record(digest: LogDigest, entry: LogEntry): void {
  const activity = activityOf(entry);
  const subject = activity === "post-event" ? undefined : entry.subject;
  const key = `${activity} ${subject ?? ""}`;
  const operation = digest.operations.get(key) ?? { activity, subject, errors: [], errorCount: 0, last: entry };
  digest.operations.set(key, operation);
  operation.last = entry;
  if (entry.isError) {
    if (HARMLESS.test(entry.text)) return;
    operation.errors = [entry, ...operation.errors.filter(({ text }) => text !== entry.text)].slice(0, MAX_ERRORS);
    operation.errorCount += 1;
  } else if (isSuccess(entry, activity)) {
    operation.errors = operation.errors.filter(
      ({ time = 0 }) => activity === "sync" && (entry.time ?? 0) - time < SAME_SYNC_MS,
    );
    operation.errorCount = operation.errors.length;
    operation.lastSuccess = digest.lastSuccess = entry;
  }
}

export function digestLog(file: string, text: string): LogDigest {
  const digest: LogDigest = { file, operations: new Map(), tail: [] };
  let time: number | undefined;
  for (const [number, line] of linesOf(text)) {
    const entry = entryAt(file, number, line);
    if (!entry.evidence.excerpt) continue;
    // A line without a time was written with the one before it.
    time = entry.time ??= time;
    if (CRASH.test(entry.text)) digest.crash ??= entry;
    if (digest.tail.push(entry) > TAIL_LINES) digest.tail.shift();
    record(digest, entry);
  }
  return digest;
}

export function operationOn(digest: LogDigest, object: KubeObject): Operation | undefined {
  return digest.operations.get(`reconcile ${keyOf(object).toLowerCase()}`);
}

/** Every line that matches, for the rare rule that needs more than the digest keeps. */
export function searchLog(file: string, text: string, pattern: RegExp): LogEntry[] {
  const found: LogEntry[] = [];
  for (const [number, line] of linesOf(text)) if (pattern.test(line)) found.push(entryAt(file, number, line));
  return found;
}
