import { readFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { ConnectionError } from "./connection-error.ts";

/** Reads a file that the connection needs; `role` says what it is, for the error. */
export function readLocalFile(role: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const { errno = 0, code } = error as NodeJS.ErrnoException;
    const cause = getSystemErrorMap().get(errno)?.[1] ?? code;
    throw new ConnectionError(
      `Cannot read the ${role} ${shownPath(path)}: ${cause}. Check the path and its permissions.`,
    );
  }
}

/** A CI variable that holds a file's content, plain or in base64, is often passed where its path belongs. */
export function shownPath(path: string): string {
  return /[\n{]|[A-Za-z\d+/]{200}/.test(path) ? "(what was given looks like a file's content)" : path;
}
