import { getSystemErrorMap } from "node:util";
import { numberAt, stringAt } from "../kube/objects.ts";

/** The code of a failed system call, such as `ENOENT`; empty for any other error. */
export function codeOf(error: unknown): string {
  return stringAt(error, "syscall") && stringAt(error, "code");
}

/** The system's words for a failed call, without the call and path that Node adds. */
export function causeOf(error: unknown): string {
  return getSystemErrorMap().get(numberAt(error, "errno") ?? 0)?.[1] ?? codeOf(error);
}
