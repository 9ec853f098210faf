// Names that can stand inside other names, as a node's does in `etcd-node-a` and an account's in a bucket's.

const LONGEST = 90;

export class KnownNames {
  readonly #standIns = new Map<string, () => string>();
  /** The first word of each, so that most words are passed over at once. */
  readonly #starts = new Set<string>();

  /** The stand-in is asked for only where the name is found. */
  add(name: string, standIn: () => string): void {
    const folded = name.toLowerCase();
    if (this.#standIns.has(folded)) return;
    this.#standIns.set(folded, standIn);
    this.#starts.add(folded.split(/[-_.]/, 1).join(""));
  }

  /** Replaces the longest known name at each word of a text, and gives the other words to `other`. */
  rewrite(text: string, other: (word: string) => string = (word) => word): string {
    const parts = text.split(/([-_.])/);
    let result = "";
    for (let at = 0; at < parts.length; at += 2) {
      const word = parts[at] ?? "";
      const known = this.#starts.has(word.toLowerCase()) ? this.#longestAt(parts, at) : undefined;
      at = known?.last ?? at;
      result += (known?.standIn() ?? other(word)) + (parts[at + 1] ?? "");
    }
    return result;
  }

  #longestAt(parts: string[], first: number): { last: number; standIn: () => string } | undefined {
    let found;
    for (let last = first, name = ""; last < parts.length && name.length < LONGEST; last++) {
      name += parts[last]?.toLowerCase();
      const standIn = this.#standIns.get(name);
      if (standIn) found = { last, standIn };
    }
    return found;
  }
}
