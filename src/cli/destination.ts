import { PassThrough } from "node:stream";
import { BundleError } from "../bundle/bundle-error.ts";
import { reserveOutput } from "../bundle/output-file.ts";
import { causeOf } from "../bundle/system-error.ts";
import { type Bundle, writeBundle } from "../bundle/writer.ts";
import { UsageError } from "./exit.ts";

/** Gives the number of bytes written. */
export type Destination = (bundle: Bundle) => Promise<number>;

async function toStandardOutput(bundle: Bundle): Promise<number> {
  let bytes = 0;
  const counter = new PassThrough().on("data", (chunk: Buffer) => (bytes += chunk.length));
  process.stdout.once("error", (error) =>
    counter.destroy(new BundleError(`Cannot write to standard output: ${causeOf(error)}.`)),
  );
  counter.pipe(process.stdout, { end: false });
  await writeBundle(bundle, counter);
  return bytes;
}

/** Called before the work, so that a place that cannot be written is refused at once. `-` is standard output. */
export async function openDestination(path: string, force: boolean): Promise<Destination> {
  if (path !== "-") {
    const output = await reserveOutput(path, { force });
    return (bundle) => output.commit((stream) => writeBundle(bundle, stream));
  }
  if (process.stdout.isTTY)
    throw new UsageError("A bundle is binary, and standard output is a terminal. Redirect it, or name a file with -o.");
  return toStandardOutput;
}
