// Decides which cluster to talk to, and as whom: the kubeconfig's context or the pod's account, under the flags.
import { existsSync } from "node:fs";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { ConnectionError } from "./connection-error.ts";
import type { ConnectionFlags } from "./flags.ts";
import type { Cluster, Kubeconfig, User } from "./kubeconfig-file.ts";
import { kubeconfigPaths, loadKubeconfig } from "./kubeconfig.ts";
import { readLocalFile, shownPath } from "./local-file.ts";

const SERVICE_ACCOUNT_FOLDER = "/var/run/secrets/kubernetes.io/serviceaccount";
const NAMES_SHOWN = 8;

interface Selection {
  context: string | undefined;
  namespace: string | undefined;
  cluster: Cluster;
  user: User;
}

export interface Target extends Selection {
  url: URL;
  /** The URL without userinfo or a final slash: fit to show, and to put before a path. */
  server: string;
}

export function resolveTarget(
  flags: ConnectionFlags,
  env: NodeJS.ProcessEnv,
  serviceAccountFolder = SERVICE_ACCOUNT_FOLDER,
): Target {
  const config = loadKubeconfig(flags, env);
  const configured = select(config, flags);
  // A context without a server is a mistake, which the pod's own cluster must not paper over.
  const isChosen = configured.context || configured.cluster.server || flags.server;
  const selection = isChosen ? configured : (podSelection(env, serviceAccountFolder) ?? configured);
  const cluster = overrideCluster(selection.cluster, flags);
  if (!cluster.server) throw noServer(config, selection, kubeconfigPaths(flags, env));
  const url = urlOf(cluster.server, cluster);
  const server = url.origin + url.pathname.replace(/\/+$/, "");
  return { ...selection, cluster, user: overrideUser(selection.user, flags), url, server };
}

function select(config: Kubeconfig, flags: ConnectionFlags): Selection {
  const name = flags.context || config.currentContext;
  const context = name ? named("context", config.contexts, name) : {};
  return {
    context: name,
    namespace: context.namespace,
    cluster: flags.cluster
      ? named("cluster", config.clusters, flags.cluster)
      : (config.clusters.get(context.cluster ?? "") ?? {}),
    user: flags.user ? named("user", config.users, flags.user) : (config.users.get(context.user ?? "") ?? {}),
  };
}

function named<Entry>(kind: string, entries: Map<string, Entry>, name: string): Entry {
  const entry = entries.get(name);
  if (entry) return entry;
  const wayOut = entries.size ? choice(kind, entries) : `It has no ${kind}s: check --kubeconfig and KUBECONFIG.`;
  throw new ConnectionError(`Unknown ${kind} ${JSON.stringify(name)}: it is not in the kubeconfig.\n${wayOut}`);
}

function choice(kind: string, entries: Map<string, unknown>): string {
  const names = [...entries.keys()].sort().map((name) => JSON.stringify(name));
  const rest = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  return `Pass --${kind} with one of ${names.slice(0, NAMES_SHOWN).join(", ")}${rest}.`;
}

function podSelection(env: NodeJS.ProcessEnv, folder: string): Selection | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  const tokenFile = join(folder, "token");
  if (!host || !port || !existsSync(tokenFile)) return undefined;
  const namespaceFile = join(folder, "namespace");
  const namespace = existsSync(namespaceFile) ? readLocalFile("pod's namespace", namespaceFile).toString().trim() : "";
  return {
    context: undefined,
    namespace: env.POD_NAMESPACE || namespace || undefined,
    cluster: {
      server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
      "certificate-authority": join(folder, "ca.crt"),
    },
    user: { tokenFile },
  };
}

function noServer(config: Kubeconfig, { context }: Selection, paths: string[]): ConnectionError {
  if (context) {
    return new ConnectionError(
      `Bad kubeconfig: the cluster of context ${JSON.stringify(context)} is missing or has no server. Fix it, or pass --context.`,
    );
  }
  if (config.contexts.size) {
    return new ConnectionError(`The kubeconfig has no current context.\n${choice("context", config.contexts)}`);
  }
  const found = paths.filter((path) => existsSync(path));
  const cause = found.length
    ? `No cluster to connect to: the kubeconfig ${found.join(", ")} has no contexts`
    : `No kubeconfig found at ${shownPath(paths.join(", "))}`;
  return new ConnectionError(`${cause}. Pass --kubeconfig, or set KUBECONFIG to the file's path.`);
}

function overrideCluster(cluster: Cluster, flags: ConnectionFlags): Cluster {
  return {
    ...cluster,
    ...(flags.server && { server: flags.server, "tls-server-name": undefined }),
    ...(flags.tlsServerName && { "tls-server-name": flags.tlsServerName }),
    ...((flags.insecureSkipTlsVerify || flags.certificateAuthority) && {
      "insecure-skip-tls-verify": flags.insecureSkipTlsVerify,
      "certificate-authority": flags.certificateAuthority,
      "certificate-authority-data": undefined,
    }),
  };
}

function overrideUser(user: User, flags: ConnectionFlags): User {
  return {
    ...user,
    ...(flags.token && { token: flags.token, tokenFile: undefined }),
    ...(flags.clientCertificate && {
      "client-certificate": flags.clientCertificate,
      "client-certificate-data": undefined,
    }),
    ...(flags.clientKey && { "client-key": flags.clientKey, "client-key-data": undefined }),
    ...(flags.as && { as: flags.as }),
    ...(flags.asUid && { "as-uid": flags.asUid }),
    ...(flags.asGroups?.length && { "as-groups": flags.asGroups }),
  };
}

function urlOf(server: string, cluster: Cluster): URL {
  const hasTls =
    cluster["certificate-authority"] || cluster["certificate-authority-data"] || cluster["insecure-skip-tls-verify"];
  const url = URL.parse(server.includes("://") ? server : `${hasTls ? "https" : "http"}://${server}`);
  if (url?.protocol === "https:" || url?.protocol === "http:") return url;
  throw new ConnectionError(
    "The server's address is not a URL. Give it as https://HOST:PORT, in the kubeconfig or --server.",
  );
}
