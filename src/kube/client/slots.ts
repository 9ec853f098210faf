const MOST = 16;
/** Not one, or a single silent request would hold up all others. */
const FEWEST = 2;

export interface Slot {
  release(verdict: "served" | "pushed-back" | "neither"): void;
}

/** Limits the requests in flight: halves them when the server pushes back, and adds one for each round served. */
export class Slots {
  #limit = MOST;
  #taken = 0;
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
    return {
      release: (verdict) => {
        this.#taken--;
        if (verdict === "served") this.#limit = Math.min(MOST, this.#limit + 1 / this.#limit);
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
    while (this.#waiting.length && this.#taken + 1 <= this.#limit) this.#waiting.shift()?.admit();
  }
}
