/** The first bytes, or for a negative count the last. A character that is split goes with the rest of its line. */
function bytesOf(text: string, count: number): string {
  if (Buffer.byteLength(text) <= Math.abs(count)) return text;
  const bytes = Buffer.from(text);
  return (count < 0 ? bytes.subarray(count) : bytes.subarray(0, count)).toString();
}

/** Holds the start and the end of a log that arrives in chunks. It cuts between lines only, so never inside a secret. */
export class CappedLog {
  readonly #headLimit: number;
  readonly #tailLimit: number;
  #head = "";
  readonly #tail: string[] = [];
  #tailLength = 0;
  #receivedBytes = 0;
  #lineCount = 0;

  /** The limit is in bytes. As many characters are held, which is never too few. */
  constructor(limit: number) {
    this.#headLimit = Math.floor(limit / 8);
    this.#tailLimit = limit - this.#headLimit;
  }

  get lineCount(): number {
    return this.#lineCount;
  }

  get headLimit(): number {
    return this.#headLimit;
  }

  add(chunk: string): void {
    for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) this.#lineCount += 1;
    const room = this.#headLimit - this.#head.length;
    this.#head += chunk.slice(0, room);
    this.#receivedBytes += Buffer.byteLength(chunk);
    if (chunk.length <= room) return;
    this.#tail.push(chunk.slice(room));
    this.#tailLength += chunk.length - room;
    while (this.#tailLength - (this.#tail[0]?.length ?? 0) >= this.#tailLimit)
      this.#tailLength -= this.#tail.shift()?.length ?? Infinity;
  }

  /** `start` is the log's true beginning, where what was added is itself only the last lines. */
  finish(options: { start?: string; isBrokenOff: boolean }): { text: string; isCut: boolean } {
    const isCut = this.#receivedBytes > this.#headLimit + this.#tailLimit;
    const tail = this.#tail.splice(0).join("").slice(-this.#tailLimit);
    const wholeLines = (text: string): string => text.slice(0, text.lastIndexOf("\n") + 1);
    const afterFirstLine = (text: string): string => (text.includes("\n") ? text.slice(text.indexOf("\n") + 1) : "");
    const received = isCut ? afterFirstLine(bytesOf(tail, -this.#tailLimit)) : this.#head + tail;
    const end = options.isBrokenOff ? wholeLines(received) : received;
    if (!isCut && options.start === undefined) return { text: end, isCut: false };

    const start = wholeLines(options.start ?? bytesOf(this.#head, this.#headLimit));
    // Lines begin with a timestamp to the nanosecond, so the first line of the end shows where the two overlap.
    const overlap =
      options.start === undefined || !end ? -1 : `\n${start}`.indexOf(`\n${end.slice(0, end.indexOf("\n") + 1)}`);
    if (overlap >= 0) return { text: start.slice(0, overlap) + end, isCut: false };
    return { text: `${start}--- cut by fluxbundle: the middle of this log is left out ---\n${end}`, isCut: true };
  }
}
