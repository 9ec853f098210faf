import { Redactor } from "../../src/redact/redactor.ts";

export const base64 = (text) => Buffer.from(text).toString("base64");
export const stamped = (text) => text.replace(/^(?=.)/gm, "2026-03-01T09:14:07.123456789Z ");

export function redactOne(content, redactor = new Redactor()) {
  const { files, failed } = redactor.redact(new Map([["file", content]]));
  if (failed.length > 0) throw new Error(failed[0].reason);
  return files.get("file");
}

export const redactText = (text, redactor?) => redactOne({ form: "text", text }, redactor);
export const redactObjects = (items, redactor?) => JSON.parse(redactOne({ form: "objects", items }, redactor)).items;

/** A message as a condition holds it, as a plain log prints it, and inside one and two layers of JSON. */
export const wrappings = (message) => [
  message,
  stamped(message),
  JSON.stringify({ level: "error", error: message, next: "kept" }),
  JSON.stringify({ body: JSON.stringify({ error: message }), next: "kept" }),
];
