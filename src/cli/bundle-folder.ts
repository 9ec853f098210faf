import { mkdir } from "node:fs/promises";
import { BundleError } from "../bundle/bundle-error.ts";
import { causeOf, codeOf } from "../bundle/system-error.ts";

/** Makes a private folder for bundles, unless it is there. Tells whether it is new. */
export async function makeFolder(folder: string): Promise<boolean> {
  try {
    return Boolean(await mkdir(folder, { recursive: true, mode: 0o700 }));
  } catch (error) {
    const cause = codeOf(error) === "EEXIST" ? "a file has that name" : causeOf(error);
    throw new BundleError(`Cannot make the folder ${folder}: ${cause}. Name another with -o.`);
  }
}
