// Puts off work for which no request waits, so that it fills the time in which the server is awaited.
const PIECE_MS = 2;

export interface BacklogOptions<Item> {
  work(item: Item): void;
  /** Takes what `work` throws. The other items are still done. */
  onError(error: unknown): void;
  /** Settles once no answer waits to be read. */
  whenIdle(): Promise<void>;
  /** While this is false, an item is done at once instead of being held. */
  hasRoom(): boolean;
}

export class Backlog<Item> {
  readonly #options: BacklogOptions<Item>;
  readonly #items: Item[] = [];
  #isWorking = false;

  constructor(options: BacklogOptions<Item>) {
    this.#options = options;
  }

  add(item: Item): void {
    this.#items.push(item);
    if (!this.#options.hasRoom()) this.finish();
    else if (!this.#isWorking) void this.#workWhenIdle();
  }

  /** Does all that is left, now. */
  finish(): void {
    this.#workUntil(Infinity);
  }

  async #workWhenIdle(): Promise<void> {
    this.#isWorking = true;
    while (this.#items.length > 0) {
      await this.#options.whenIdle();
      this.#workUntil(performance.now() + PIECE_MS);
    }
    this.#isWorking = false;
  }

  #workUntil(end: number): void {
    while (this.#items.length > 0 && performance.now() < end) {
      try {
        this.#options.work(this.#items.shift() as Item);
      } catch (error) {
        this.#options.onError(error);
      }
    }
  }
}
