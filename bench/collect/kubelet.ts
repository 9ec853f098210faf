// Stands in for the nodes' kubelets, from which the real API server fetches logs.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:https";
import { join } from "node:path";
import { kubeletPortOf, type Lab } from "./lab.ts";

const START = Date.parse("2026-03-01T00:00:00Z");

function logOf(lines: number, detail: (index: number) => string): string[] {
  return Array.from({ length: lines }, (_, index) => {
    const ts = new Date(START + index * 100).toISOString();
    const name = `app-${index % 300}`;
    return `${ts} ${JSON.stringify({ level: "info", ts, msg: "Reconciliation finished", controller: "helmrelease", namespace: "team-1", name, reconcileID: detail(index) })}\n`;
  });
}

export const LOGS = {
  short: () => logOf(100, () => randomBytes(16).toString("hex")),
  /** The 10 MiB at which a kubelet rotates a log, three quarters of it noise that gzip cannot shrink. */
  full: () => logOf(12_500, () => randomBytes(450).toString("base64").replace(/.{15}/g, "$& ")),
};

/** Every container has the same log. */
export async function serveLogs(lab: Lab, log: string[]): Promise<Server> {
  const [cert, key] = ["server.crt", "server.key"].map((file) => readFileSync(join(lab.state, "pki", file)));
  const server = createServer({ cert, key }, (request, response) => {
    const query = new URL(request.url ?? "", "https://kubelet").searchParams;
    const limit = Number(query.get("limitBytes") ?? Infinity);
    const lines = query.has("tailLines") ? log.slice(-Number(query.get("tailLines"))) : log.slice(0, limit / 100);
    response.end(lines.join("").slice(0, limit));
  });
  await once(server.listen(kubeletPortOf(lab), "127.0.0.1"), "listening");
  return server;
}
