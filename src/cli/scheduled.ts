// The work behind `collect --keep`: one more bundle in a folder, and the oldest out.
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { BundleError } from "../bundle/bundle-error.ts";
import { bundleName } from "../bundle/layout.ts";
import { causeOf } from "../bundle/system-error.ts";
import { makeFolder } from "./bundle-folder.ts";
import { type CollectRequest, collectToOutput } from "./collection.ts";

/** The names that `collect` gives by itself. They sort by time. */
const OWN_NAME = /^fluxbundle-\d{8}T\d{6}Z\.tgz$/;

/** The latest stays, even if a clock has been set back. */
async function removeOldBundles(folder: string, latest: string, keep: number): Promise<void> {
  try {
    const older = (await readdir(folder)).filter((name) => OWN_NAME.test(name) && name !== latest).sort();
    for (const name of older.reverse().slice(keep - 1))
      for (const file of [name, `${name}.key.json`]) await rm(join(folder, file), { force: true });
  } catch (error) {
    throw new BundleError(`Cannot delete old bundles in ${folder}: ${causeOf(error)}. The new one is written.`);
  }
}

/** Deletes only once the new bundle is whole, so that a cluster that is down costs none of its history. */
export async function collectAndKeep(
  folder: string,
  keep: number,
  force: boolean,
  request: CollectRequest,
): Promise<void> {
  const name = `${bundleName(new Date().toISOString())}.tgz`;
  await makeFolder(folder);
  await collectToOutput(join(folder, name), force, request);
  await removeOldBundles(folder, name, keep);
}
