import type { InferredOptionTypes, Options } from "yargs";
import type { ConnectionFlags } from "../kube/client/flags.ts";

const group = "Connection flags:";
const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** As in kubectl, a flag that is given twice takes its last value, so that an alias can be overridden. */
function last(value: string | string[]): string {
  return [value].flat().at(-1) ?? "";
}

function requestTimeoutMs(value: string | string[]): number {
  const duration = last(value).replace(/^\d+$/, "$&s");
  const term = /(\d+(?:\.\d+)?)(ms|s|m|h)/g;
  if (!duration || duration.replace(term, "")) {
    throw new Error("--request-timeout takes whole seconds or a duration, such as 30, 45s or 2m.");
  }
  const terms = [...duration.matchAll(term)].map(([, amount, unit = ""]) => Number(amount) * (UNIT_MS[unit] ?? 0));
  return Math.min(LONGEST_TIMER_MS, Math.ceil(terms.reduce((sum, ms) => sum + ms)));
}

const text = { group, type: "string", requiresArg: true, coerce: last } as const;

export const connectionOptions = {
  kubeconfig: { ...text, describe: "Path of the kubeconfig file" },
  context: { ...text, describe: "Kubeconfig context to use" },
  cluster: { ...text, describe: "Kubeconfig cluster to use" },
  user: { ...text, describe: "Kubeconfig user to use" },
  server: { ...text, alias: "s", describe: "Address of the API server" },
  token: { ...text, describe: "Bearer token for the API server" },
  as: { ...text, describe: "User or service account to impersonate" },
  "as-group": { group, type: "string", array: true, requiresArg: true, describe: "Group to impersonate; repeatable" },
  "as-uid": { ...text, describe: "UID to impersonate" },
  "certificate-authority": { ...text, describe: "Path of the certificate authority's certificate" },
  "client-certificate": { ...text, describe: "Path of a client certificate" },
  "client-key": { ...text, describe: "Path of the client certificate's key" },
  "insecure-skip-tls-verify": { group, type: "boolean", describe: "Do not check the server's certificate" },
  "tls-server-name": { ...text, describe: "Name to expect in the server's certificate" },
  "request-timeout": { ...text, coerce: requestTimeoutMs, describe: "Longest time for one request, such as 30s" },
} as const satisfies Record<string, Options>;

export function connectionFlagsOf(argv: Partial<InferredOptionTypes<typeof connectionOptions>>): ConnectionFlags {
  return {
    kubeconfig: argv.kubeconfig,
    context: argv.context,
    cluster: argv.cluster,
    user: argv.user,
    server: argv.server,
    token: argv.token,
    as: argv.as,
    asGroups: argv["as-group"],
    asUid: argv["as-uid"],
    certificateAuthority: argv["certificate-authority"],
    clientCertificate: argv["client-certificate"],
    clientKey: argv["client-key"],
    insecureSkipTlsVerify: argv["insecure-skip-tls-verify"],
    tlsServerName: argv["tls-server-name"],
    requestTimeoutMs: argv["request-timeout"],
  };
}
