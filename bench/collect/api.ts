// The lab's API server and etcd, spoken to without the product's client, so that the floor owes nothing to it.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export interface Api {
  send(method: string, path: string, headers: Record<string, string>, body?: string): Promise<IncomingMessage>;
  /** Throws unless the server accepts the request. */
  json<Answer = object>(method: string, path: string, body?: object): Promise<Answer>;
  close(): void;
}

export function openApi(labState: string, port: number, identity: "admin" | "etcd" = "admin"): Api {
  const files = [identity === "etcd" ? "etcd-ca.crt" : "ca.crt", `${identity}.crt`, `${identity}.key`];
  const [ca, cert, key] = files.map((file) => readFileSync(join(labState, "pki", file)));
  const agent = new Agent({ ca, cert, key, keepAlive: true });
  const send: Api["send"] = async (method, path, headers, body) =>
    (await once(request({ host: "127.0.0.1", port, agent, method, path, headers }).end(body), "response"))[0];
  return {
    send,
    async json(method, path, body) {
      const response = await send(method, path, { "content-type": "application/json" }, body && JSON.stringify(body));
      const answer = await text(response);
      if (Number(response.statusCode) >= 300) throw new Error(`${method} ${path}: ${response.statusCode} ${answer}`);
      return JSON.parse(answer);
    },
    close: () => agent.destroy(),
  };
}
