// Opens and keeps connections, and knows at which step one failed.
import { once } from "node:events";
import { Agent } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import { checkServerIdentity, type ConnectionOptions, connect as connectTls } from "node:tls";
import { type Identity, systemAuthorities } from "./identity.ts";
import { endpointOf, forwardsRequests, openTunnel } from "./proxy.ts";
import type { Target } from "./target.ts";

const DIAL_TIMEOUT_MS = 14_000;
/** Node's default of 250 ms for each of a name's addresses is less than a round trip on a poor VPN. */
const ADDRESS_TIMEOUT_MS = 2000;

export type Step = "name" | "connection" | "proxy" | "tls";

export class DialError extends Error {
  readonly step: Step;
  readonly code: string | undefined;

  constructor(step: Step, error: unknown) {
    const cause = (error instanceof AggregateError ? error.errors[0] : error) as NodeJS.ErrnoException;
    super("reason" in cause && typeof cause.reason === "string" ? cause.reason : cause.message);
    this.step = step === "connection" && cause.syscall === "getaddrinfo" ? "name" : step;
    this.code = cause.code;
  }
}

export interface Route {
  target: Target;
  proxy: URL | undefined;
  env: NodeJS.ProcessEnv;
  /** Opened as soon as the first has reached the server, so that their handshakes overlap the first requests. */
  spareConnections?: number;
}

export class ServerAgent extends Agent {
  readonly #route: Route;
  readonly #tls: Identity["tls"];
  readonly #dialling = new Set<(reason: Error) => void>();
  #spares: Promise<Socket | undefined>[] | undefined;

  constructor(route: Route, tls: Identity["tls"]) {
    super({ keepAlive: true });
    this.#route = route;
    this.#tls = tls;
  }

  override createConnection(_options: unknown, done?: (error: Error | null, socket: Socket) => void): undefined {
    this.#open().then(
      (socket) => done?.(null, socket),
      (error: DialError) => done?.(error, undefined as never),
    );
  }

  override destroy(): void {
    for (const giveUp of this.#dialling) giveUp(new Error("the connection was closed"));
    for (const spare of this.#spares ?? []) void spare.then((socket) => socket?.destroy());
    this.#spares = [];
    super.destroy();
  }

  async #open(): Promise<Socket> {
    const spare = await this.#spares?.shift();
    return spare?.writable ? spare : this.#dial();
  }

  #dialSpares(): void {
    this.#spares ??= Array.from({ length: this.#route.spareConnections ?? 0 }, () =>
      this.#dial().catch(() => undefined),
    );
  }

  async #dial(): Promise<Socket> {
    const { target, proxy, env } = this.#route;
    const rejectUnauthorized = !target.cluster["insecure-skip-tls-verify"];
    let step: Step = proxy ? "proxy" : "connection";
    let socket = connect({
      ...endpointOf(proxy ?? target.url),
      noDelay: true,
      autoSelectFamilyAttemptTimeout: ADDRESS_TIMEOUT_MS,
    });
    const giveUp = (reason: Error): void => void socket.destroy(reason);
    const silence = Object.assign(new Error(`no answer in ${DIAL_TIMEOUT_MS / 1000} s`), { code: "ETIMEDOUT" });
    const timer = setTimeout(giveUp, DIAL_TIMEOUT_MS, silence);
    this.#dialling.add(giveUp);
    try {
      await once(socket, "connect");
      if (proxy?.protocol === "https:") {
        const ca = [this.#tls?.authority ?? [], systemAuthorities(env)].flat();
        socket = startTls(socket, endpointOf(proxy).host, { ca, rejectUnauthorized });
        await once(socket, "secureConnect");
      }
      if (proxy && !forwardsRequests(proxy, target.url)) await openTunnel(socket, proxy, target.url);
      this.#dialSpares();
      if (this.#tls) {
        step = "tls";
        const name = target.cluster["tls-server-name"] ?? endpointOf(target.url).host;
        socket = startTls(socket, name, { secureContext: this.#tls.context, rejectUnauthorized });
        await once(socket, "secureConnect");
      }
      // An error between the dial and the request, or after both, has no other listener.
      return socket.on("error", () => {});
    } catch (error) {
      socket.destroy();
      throw new DialError(step, error);
    } finally {
      clearTimeout(timer);
      this.#dialling.delete(giveUp);
    }
  }
}

function startTls(socket: Socket, name: string, options: ConnectionOptions): Socket {
  return connectTls({
    ...options,
    socket,
    servername: isIP(name) ? undefined : name,
    checkServerIdentity: (_host, certificate) => checkServerIdentity(name, certificate),
  });
}
