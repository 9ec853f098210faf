import { BundleError } from "../bundle/bundle-error.ts";
import { ConnectionError } from "../kube/client/connection-error.ts";
import { printable } from "../report/printable.ts";

export const EXIT = { failed: 1, usage: 2, findings: 3, interrupted: 130 } as const;

export class UsageError extends Error {}

/** Prints an error as one or two lines, and sets the exit code that goes with it. */
export function reportError(error: unknown): void {
  const isExpected = error instanceof UsageError || error instanceof BundleError || error instanceof ConnectionError;
  // An unexpected error may quote what was being read, before it was redacted.
  const message = isExpected
    ? error.message
    : `unexpected ${error instanceof Error ? `${error.name} ${/^\s+(at .*)/m.exec(error.stack ?? "")?.[1] ?? ""}` : "failure"}. This is a bug; please report it.`;
  process.stderr.write(`error: ${message.split("\n").map(printable).join("\n")}\n`);
  process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.failed;
}
