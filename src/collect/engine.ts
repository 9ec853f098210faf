// V8's defaults suit a server that runs for days. `npm run bench` shows what these settings are worth.
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const HEAP_ROOM_BYTES = 40 * 2 ** 20;
const LEAST_GROWTH_PERCENT = 30;
const HEAP_CHECK_MS = 100;

/** By default the heap grows up to fourfold between two collections, though nearly all that is read is garbage at once. */
function limitHeapGrowth(roomBytes: number): void {
  const percent = Math.max(LEAST_GROWTH_PERCENT, Math.round((100 * roomBytes) / getHeapStatistics().used_heap_size));
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

/** Gives a test of whether the heap has grown by less than this since the call. */
export function heapAllowance(bytes: number): () => boolean {
  const limit = getHeapStatistics().used_heap_size + bytes;
  return () => getHeapStatistics().used_heap_size < limit;
}

/**
 * Node 24 keeps the pages that it has emptied, and takes new ones for each large text. Only this kind of collection
 * gives them back. Node 20 gives them back by itself, and does not know the kind.
 */
export function releaseMemory(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext('gc({ type: "major", execution: "sync", flavor: "last-resort" })');
}

/** Gives the function to call when the last answer has been read. */
export function tuneEngine(): () => void {
  // The space for new objects would grow to 32 MB, and on Node 24 to 128 MB, for no gain in speed.
  setFlagsFromString("--semi-space-growth-factor=1");
  // So small a space is cleared as fast by one thread, and waking four more takes the processor from this one.
  setFlagsFromString("--no-parallel-scavenge");
  // In a run of seconds, inlining costs the compiler more than it saves.
  setFlagsFromString("--no-turbo-inlining");
  // So does optimizing all that is warm. Later versions wait longer by themselves, and lack the flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=600000");
  // A small heap is given a fixed room, or it would be collected every few megabytes.
  limitHeapGrowth(HEAP_ROOM_BYTES);
  const watch = setInterval(limitHeapGrowth, HEAP_CHECK_MS, HEAP_ROOM_BYTES).unref();
  return () => {
    clearInterval(watch);
    limitHeapGrowth(0);
  };
}
