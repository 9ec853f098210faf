import type { InferredOptionTypes, Options } from "yargs";
import type { ConnectionFlags } from "../kube/client/flags.ts";
import { durationMs, last } from "./flag-values.ts";

const group = "Connection flags:";
const text = { group, type: "string", requiresArg: true, coerce: last<string> } as const;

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
  "request-timeout": {
    ...text,
    coerce: durationMs("--request-timeout"),
    describe: "Longest time for one request, such as 30s",
  },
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
