// Reads what the script wrote into the termination message.
import { TABLES } from "../bundle/tables.ts";
import type { Row } from "../collect/collector.ts";
import { type Check, OWN_API_ADDRESS, OWN_API_NAME } from "./check.ts";
import { RESOLV_CONF_BYTES } from "./script.ts";

type Measurement = Omit<Row<"probe">, "nodeName" | "namespace" | "name">;

export interface Report {
  measurements: Measurement[];
  omissions: string[];
  /** Why measurements are missing. */
  fault?: string;
}

function linesOf(message: string, keyword: string): string[] {
  return message
    .split("\n")
    .flatMap((line) => (line.startsWith(`${keyword} `) ? [line.slice(keyword.length + 1)] : []));
}

export function readReport(message: string, checks: readonly Check[]): Report {
  const [[resolver], [domain], [transport]] = [
    linesOf(message, "resolver"),
    linesOf(message, "domain"),
    linesOf(message, "transport"),
  ];
  const conf = linesOf(message, "conf");
  const measurements = new Map<string, Measurement>();
  const omissions = new Set<string>();
  if (conf.map((line) => `conf ${line}\n`).join("").length > RESOLV_CONF_BYTES - "conf ".length)
    omissions.add("kept only the start of resolv.conf");
  let fault = /^done$/m.test(message) ? undefined : "it ended before all checks were done";

  const results = new Map(
    [...message.matchAll(/^((?:resolve|connect) \d+) (\S+) ?(\S*)$/gm)].map(([, key, word, address = ""]) => [
      key,
      { word, address },
    ]),
  );
  for (const [number, { target, host, port, dnsPod }] of checks.entries()) {
    for (const check of ["resolve", "connect"] as const) {
      const result = results.get(`${check} ${number}`);
      if (!result) continue;
      const { word, address } = result;
      const outcome = TABLES.probe.row.shape.outcome.safeParse(word).data;
      const name = { [OWN_API_NAME]: `kubernetes.default.svc.${domain}`, [OWN_API_ADDRESS]: address }[host];
      const common = { check, target, host: typeof name === "string" ? name : host };
      const way =
        check === "connect" ? { port } : { server: dnsPod?.host ?? resolver, ...(dnsPod && { isDnsPod: true }) };
      if (word === "off-limits") omissions.add("did not dial names that resolve to a local or metadata address");
      else if (!outcome) fault = "the image's nslookup or nc gave answers that are not those of busybox 1.29 or later";
      else if (check === "resolve" && transport === "tcp" && /timeout|refused|unreachable/.test(outcome))
        omissions.add("left out lookups that failed over UDP, since the controller's go over TCP");
      else measurements.set(JSON.stringify([common, way]), { ...common, ...way, outcome, ...(address && { address }) });
    }
  }
  const resolvConf: Measurement = {
    check: "resolv.conf",
    target: "dns",
    host: "",
    outcome: "ok",
    detail: `${conf.join("\n")}\n`,
  };
  return {
    measurements: [...(conf.length > 0 ? [resolvConf] : []), ...measurements.values()],
    omissions: [...omissions],
    fault,
  };
}
