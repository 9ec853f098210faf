import { STATUS_CODES } from "node:http";
import type { Failure, FailureKind } from "../api.ts";
import { stringAt } from "../objects.ts";
import { parseJson } from "./foreign-text.ts";
import type { Answer, Fault, Reply } from "./transport.ts";

const LONGEST_MESSAGE = 4000;

const KIND_OF_FAULT: Record<Fault["fault"], FailureKind> = {
  broken: "failed",
  oversized: "failed",
  silent: "timed-out",
  overdue: "timed-out",
  stopped: "timed-out",
  "not-sent": "not-asked",
  "no-credentials": "unauthorized",
};

const KIND_OF_STATUS: Record<number, FailureKind> = {
  401: "unauthorized",
  403: "forbidden",
  404: "absent",
  408: "timed-out",
  504: "timed-out",
};

export function failureOf(reply: Reply, request: string, elapsedMs: number): Failure {
  if ("fault" in reply) return { kind: KIND_OF_FAULT[reply.fault], request, message: reply.message, elapsedMs };
  const { status } = reply;
  // A gateway's "not found" page says nothing about the object.
  const kind = status === 404 && isWebPage(reply) ? "failed" : (KIND_OF_STATUS[status] ?? "failed");
  return { kind, request, status, message: messageOf(reply), elapsedMs };
}

/** The server's own words: a Status's message (which a 504 sends as plain text), or else the body. */
export function messageOf(answer: Answer): string {
  const standard = STATUS_CODES[answer.status] ?? `HTTP ${answer.status}`;
  if (isWebPage(answer)) return `${standard} (a web page, not an answer of the API server)`;
  const message = stringAt(parseJson(answer.body), "message") || answer.body.trim() || standard;
  if (message.length <= LONGEST_MESSAGE) return message;
  // Half of a credential would slip past the redactor, so the cut falls between words.
  return `${message.slice(0, message.lastIndexOf(" ", LONGEST_MESSAGE) + 1)}…`;
}

function isWebPage({ body }: Answer): boolean {
  return /^\s*<(!doctype|html|head|body|a href)/i.test(body);
}
