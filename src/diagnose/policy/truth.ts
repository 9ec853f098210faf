/** Yes, no, or what a bundle would have to show to tell. */
export type Truth = boolean | { turnsOn: string };

export function some(truths: readonly Truth[]): Truth {
  return truths.includes(true) || (truths.find((truth) => truth !== false) ?? false);
}

export function every(truths: readonly Truth[]): Truth {
  return !truths.includes(false) && (truths.find((truth) => truth !== true) ?? true);
}

export function not(truth: Truth): Truth {
  return typeof truth === "boolean" ? !truth : truth;
}

/** For a list that, when empty, restricts nothing. */
export function someIfAny<Item>(items: readonly Item[], test: (item: Item) => Truth): Truth {
  return items.length === 0 || some(items.map(test));
}
