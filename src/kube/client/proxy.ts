// Which proxy to use, and how to get through it.
import { once } from "node:events";
import { type IncomingMessage, type OutgoingHttpHeaders, request, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { unescape } from "node:querystring";
import { SocksClient } from "socks";
import { bypassesProxy } from "../no-proxy.ts";
import { ConnectionError } from "./connection-error.ts";
import { basicAuthorization } from "./identity.ts";
import type { Target } from "./target.ts";

const DEFAULT_PORTS: Record<string, number> = { "http:": 80, "https:": 443, "socks5:": 1080, "socks5h:": 1080 };

export function endpointOf(url: URL): { host: string; port: number } {
  return { host: url.hostname.replace(/^\[|\]$/g, ""), port: Number(url.port || DEFAULT_PORTS[url.protocol]) };
}

export function proxyOf({ url, cluster }: Target, env: NodeJS.ProcessEnv): URL | undefined {
  if (cluster["proxy-url"]) return parseProxy("the kubeconfig's proxy-url", cluster["proxy-url"]);
  const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const setting = env[variable] || env[variable.toLowerCase()];
  const { host, port } = endpointOf(url);
  if (!setting || bypassesProxy(env.NO_PROXY || env.no_proxy || "", host, port)) return undefined;
  return parseProxy(variable, setting);
}

function parseProxy(source: string, setting: string): URL {
  const url = URL.parse(setting.includes("://") ? setting : `http://${setting}`);
  if (url?.hostname && url.protocol in DEFAULT_PORTS) return url;
  throw new ConnectionError(`Cannot use the proxy: ${source} is not an http, https or socks5 URL. Fix or unset it.`);
}

/** An HTTP proxy is handed plain-HTTP requests whole. Everything else needs a tunnel. */
export function forwardsRequests(proxy: URL, server: URL): boolean {
  return server.protocol === "http:" && proxy.protocol.startsWith("http");
}

export function proxyHeaders({ username, password }: URL): OutgoingHttpHeaders {
  return username ? { "proxy-authorization": basicAuthorization(`${unescape(username)}:${unescape(password)}`) } : {};
}

/** Makes a socket that is connected to the proxy lead to the server. */
export async function openTunnel(socket: Socket, proxy: URL, server: URL): Promise<void> {
  const destination = endpointOf(server);
  if (proxy.protocol.startsWith("socks")) {
    const login = { userId: unescape(proxy.username), password: unescape(proxy.password) };
    await SocksClient.createConnection({
      command: "connect",
      destination,
      proxy: { ...endpointOf(proxy), ...login, type: 5 },
      existing_socket: socket,
    });
    return;
  }
  const host = `${server.hostname}:${destination.port}`;
  const headers = { host, connection: "keep-alive", ...proxyHeaders(proxy) };
  const tunnel = request({ method: "CONNECT", path: host, headers, createConnection: () => socket }).end();
  const [{ statusCode: status = 0 }] = (await once(tunnel, "connect")) as [IncomingMessage];
  if (status === 200) return;
  throw Object.assign(new Error(`it answered ${status} ${STATUS_CODES[status] ?? ""}`), { code: `HTTP_${status}` });
}
