/**
 * Lets long work run one piece in each turn of the event loop, highest priority first. Between the pieces, small
 * answers are read and new requests go out, so neither the server nor the network waits for this thread.
 */
export class Turns {
  readonly #waiting: { priority: number; begin: () => void }[] = [];

  take(priority: number): Promise<void> {
    if (this.#waiting.length === 0) setImmediate(() => this.#giveNext());
    return new Promise((begin) => {
      const place = this.#waiting.findLastIndex((other) => other.priority >= priority) + 1;
      this.#waiting.splice(place, 0, { priority, begin });
    });
  }

  #giveNext(): void {
    this.#waiting.shift()?.begin();
    if (this.#waiting.length > 0) setImmediate(() => this.#giveNext());
  }
}
