// Where a bundle and its key go.
import { stat } from "node:fs/promises";
import { bundleName } from "../bundle/layout.ts";
import { reserveOutput } from "../bundle/output-file.ts";
import { UsageError } from "./exit.ts";

/** A stream has no place beside it, so its key goes into the working folder. */
export async function keyPathOf(path: string): Promise<string> {
  const existing = await stat(path).catch(() => undefined);
  const isStream = /^(?:-|\/dev\/(?:std\w+|fd\/\d+)|\/proc\/self\/fd\/\d+)$/.test(path) || existing?.isFile() === false;
  return `${isStream ? bundleName(new Date().toISOString()) : path}.key.json`;
}

/** Called before the work, so that a place that cannot be written is refused at once. */
export async function checkDestination(path: string, force: boolean, hasKey = false): Promise<void> {
  if (path !== "-") await reserveOutput(path, { force });
  else if (process.stdout.isTTY)
    throw new UsageError("A bundle is binary, and standard output is a terminal. Redirect it, or name a file with -o.");
  if (hasKey) await reserveOutput(await keyPathOf(path), { force });
}
