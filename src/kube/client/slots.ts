export const MOST_IN_FLIGHT = 16;
/** Not one, or a single silent request would hold up all others. */
const FEWEST = 2;
/** A request that takes longer is most likely waiting for a dead webhook, which costs the server nothing. */
const STALL_MS = 1500;

export interface Slot {
  /** Only the first call counts. */
  release(verdict: "served" | "pushed-back" | "neither"): void;
}

/**
 * Limits the requests in flight: halves them when the server pushes back, and adds one for each round served.
 * So that silent kinds cannot starve the rest, requests with a priority may borrow a few slots from stalled ones.
 */
export class Slots {
  #limit = MOST_IN_FLIGHT;
  #taken = 0;
  #stalled = 0;
  #cuts = 0;
  /** Highest priority first, then in order of arrival. */
  readonly #waiting: { priority: number; admit: () => void }[] = [];

  /** Gives `undefined` if the signal comes first. */
  take(priority: number, signal: AbortSignal): Promise<Slot | undefined> {
    if (signal.aborted) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const leave = (): void => {
        this.#waiting.splice(this.#waiting.indexOf(waiter), 1);
        resolve(undefined);
      };
      const admit = (): void => {
        signal.removeEventListener("abort", leave);
        resolve(this.#occupy());
      };
      const waiter = { priority, admit };
      signal.addEventListener("abort", leave, { once: true });
      this.#waiting.splice(this.#waiting.findLastIndex((other) => other.priority >= priority) + 1, 0, waiter);
      this.#admitWaiting();
    });
  }

  #occupy(): Slot {
    this.#taken++;
    const cutsBefore = this.#cuts;
    let hasStalled = false;
    let isReleased = false;
    const stall = setTimeout(() => {
      hasStalled = true;
      this.#stalled++;
      this.#admitWaiting();
    }, STALL_MS).unref();
    return {
      release: (verdict) => {
        if (isReleased) return;
        isReleased = true;
        clearTimeout(stall);
        if (hasStalled) this.#stalled--;
        this.#taken--;
        if (verdict === "served") this.#limit = Math.min(MOST_IN_FLIGHT, this.#limit + 1 / this.#limit);
        // Requests that were sent together are refused together, which is one push and not many.
        if (verdict === "pushed-back" && cutsBefore === this.#cuts) {
          this.#cuts++;
          this.#limit = Math.max(FEWEST, this.#limit / 2);
        }
        this.#admitWaiting();
      },
    };
  }

  #admitWaiting(): void {
    while (this.#waiting[0] && this.#hasRoomFor(this.#waiting[0].priority)) this.#waiting.shift()?.admit();
  }

  #hasRoomFor(priority: number): boolean {
    const borrowed = priority > 0 ? Math.min(this.#stalled, this.#limit / 2) : 0;
    return this.#taken + 1 <= this.#limit + borrowed;
  }
}
