import { setFlagsFromString } from "node:v8";

/** V8's defaults suit a server that runs for days. `npm run bench` shows what these are worth. */
export function tuneEngine(): void {
  // Nearly all that is read is garbage at once, yet the heap would grow up to fourfold between collections.
  setFlagsFromString("--heap-growing-percent=30");
  // The space for new objects would grow to 32 MB, and on Node 24 to 128 MB, for no gain in speed.
  setFlagsFromString("--semi-space-growth-factor=1");
  // In a run of seconds, inlining costs the compiler more than it saves.
  setFlagsFromString("--no-turbo-inlining");
}
