// Reads what the diagnosis needs from CoreDNS's configuration: directives, their arguments and their zone.

export interface Directive {
  /** The zones of the server block, without scheme or port; `.` is the root. */
  zones: string[];
  name: string;
  args: string[];
}

/** Any text gives a result: a Corefile that CoreDNS refuses is one of the things to be diagnosed. */
export function parseCorefile(text: string): Directive[] {
  const directives: Directive[] = [];
  let zones: string[] = [];
  let depth = 0;
  for (const line of text.split("\n")) {
    const words = line
      .replace(/(^|\s)#.*/, "")
      .split(/[\s,]+/)
      .filter(Boolean);
    const opening = words.indexOf("{");
    const [name, ...args] = opening < 0 ? words : words.slice(0, opening);
    if (depth === 0 && name && opening >= 0)
      zones = [name, ...args].map((zone) => zone.replace(/^\w+:\/\/|:\d+$/g, ""));
    if (depth === 1 && name && name !== "}") directives.push({ zones, name, args });
    depth = Math.max(
      0,
      depth + words.filter((word) => word === "{").length - words.filter((word) => word === "}").length,
    );
  }
  return directives;
}

/** The domains under which Services are found. The plugin takes its block's zones when it names none. */
export function clusterDomainsOf(directives: readonly Directive[]): string[] {
  return directives
    .filter(({ name }) => name === "kubernetes")
    .flatMap(({ zones, args }) => (args.length > 0 ? args : zones))
    .map((zone) => zone.replace(/\.$/, "").toLowerCase())
    .filter((zone) => /^[a-z0-9.-]+$/.test(zone) && !zone.endsWith(".arpa"));
}

/** The `forward` that a name goes to: that of the longest zone which holds it. */
export function forwardFor(directives: readonly Directive[], host: string): Directive | undefined {
  const fit = (zone: string): number =>
    zone === "." ? 1 : `.${host}.`.replace(/\.\.$/, ".").endsWith(`.${zone.replace(/\.$/, "")}.`) ? zone.length + 1 : 0;
  const forwards = directives.filter(({ name }) => name === "forward" || name === "proxy");
  const scored = forwards.map((forward) => ({
    forward,
    score: Math.max(0, ...forward.zones.map(fit)) * fit(forward.args[0] ?? "."),
  }));
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.forward;
}
