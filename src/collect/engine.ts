import { setFlagsFromString } from "node:v8";

/** V8's defaults suit a server that runs for days. `npm run bench` shows what these two are worth. */
export function tuneEngine(): void {
  // Nearly all that is read is garbage at once, yet the heap would grow up to fourfold between collections.
  setFlagsFromString("--heap-growing-percent=30");
  // In a run of seconds, inlining costs the compiler more than it saves.
  setFlagsFromString("--no-turbo-inlining");
}
