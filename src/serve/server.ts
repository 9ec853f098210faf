import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import type { Snapshot } from "../bundle/snapshot.ts";
import { printable } from "../report/printable.ts";
import { answer } from "./api.ts";
import { Catalog } from "./catalog.ts";
import { makeCertificate } from "./certificate.ts";
import { refusal, type Reply } from "./reply.ts";
import { parseRequest } from "./request.ts";

const LOOPBACK = "127.0.0.1";
const MAX_WARNING_LENGTH = 1000;

export interface BundleServer {
  url: string;
  certificate: string;
  token: string;
  close(): void;
}

function digestOf(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** A header holds ASCII only, and kubectl drops a warning that has a control character. */
function warningHeader(text: string): string {
  const ascii = printable(text.slice(0, MAX_WARNING_LENGTH)).replace(/[^ -~]/gu, "?");
  return `299 - ${JSON.stringify(ascii)}`;
}

/** Serves a bundle on a free loopback port. flux mostly discards warnings, so those for it also go to `onUnheardWarning`. */
export async function startServer(snapshot: Snapshot, onUnheardWarning: (text: string) => void): Promise<BundleServer> {
  const catalog = new Catalog(snapshot);
  const token = randomBytes(32).toString("base64url");
  const expected = digestOf(`Bearer ${token}`);

  function replyTo({ method = "", url = "", headers }: IncomingMessage): Reply {
    if (!timingSafeEqual(digestOf(headers.authorization ?? ""), expected))
      return refusal("Unauthorized", "Unauthorized");
    const request = parseRequest(method, url, headers);
    if (!request) return refusal("BadRequest", "the path is not validly encoded");
    try {
      const reply = answer(catalog, request);
      if (request.isFromFlux) for (const warning of reply.warnings) onUnheardWarning(printable(warning));
      return reply;
    } catch (error) {
      // One odd object must not end the session.
      return refusal("InternalError", `${printable(String(error))}. This is a bug; please report it.`);
    }
  }

  const pair = await makeCertificate(LOOPBACK);
  const server = createServer(pair, (request, response) => {
    const { status, type, body, warnings } = replyTo(request);
    const headers = { "Content-Type": type, "Cache-Control": "no-store", Warning: warnings.map(warningHeader) };
    response.writeHead(status, headers).end(body);
  });
  const sockets = new Set<{ destroy(): void }>();
  // `closeAllConnections` misses a connection that is still in its TLS handshake, which would keep the program alive.
  server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  await once(server.listen(0, LOOPBACK), "listening");
  return {
    url: `https://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    certificate: pair.cert,
    token,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
