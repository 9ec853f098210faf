export function canonicalHost(host: string): string {
  return host.trim().toLowerCase().replace(/\.$/, "");
}

/** No regular expression is built, since one with many stars can take exponential time. */
function matchesLabel(pattern: string, label: string): boolean {
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === undefined) return label === first;
  let position = first.length;
  for (const part of parts) {
    const found = label.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return label.startsWith(first) && label.endsWith(last) && position <= label.length - last.length;
}

/** As Cilium reads a pattern: `*` stays within a label, a leading `**.` is one label or more, and `*` alone is any name. */
export function matchesHost(pattern: string, host: string): boolean {
  const wanted = canonicalHost(pattern).split(".");
  if (wanted.length === 1 && /^\*+$/.test(wanted[0] ?? "")) return true;
  const labels = wanted[0] === "**" ? host.split(".").slice(-wanted.length) : host.split(".");
  return labels.length === wanted.length && wanted.every((part, at) => matchesLabel(part, labels[at] ?? ""));
}
