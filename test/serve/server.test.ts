import { once } from "node:events";
import { get } from "node:https";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { startServer } from "../../src/serve/server.ts";
import { snapshotOf } from "../support/snapshot.ts";
import { FLUX, gap, object } from "./support.ts";

async function started() {
  const index = {
    coverage: { pods: { listed: ["shop"], keptAll: true } },
    gaps: [gap("pods", { message: 'say "né"\r\n\u001b' })],
  };
  const unheard = [];
  const server = await startServer(snapshotOf([object("v1", "Pod", "web")], { index }), (warning) =>
    unheard.push(warning),
  );
  onTestFinished(server.close);
  const authorized = { authorization: `Bearer ${server.token}` };
  async function request(path, headers) {
    const [response] = await once(get(server.url + path, { ca: server.certificate, headers }), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  return { server, authorized, request, unheard };
}

it("listens on loopback, with a token and a certificate of its own", async () => {
  const [{ server }, { server: other }] = await Promise.all([started(), started()]);
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect(server.token).toMatch(/^[\w-]{43}$/);
  expect(server.token).not.toBe(other.token);
  expect(server.certificate).not.toBe(other.certificate);
});

it.each(["/api/v1/pods", "/version", "/apis", "/nothing"])("shows nothing of %s without the token", async (path) => {
  const { server, request } = await started();
  for (const authorization of ["", "Bearer ", `Bearer ${server.token}x`, server.token]) {
    const { status, body } = await request(path, { authorization });
    expect([status, JSON.parse(body).message]).toEqual([401, "Unauthorized"]);
  }
});

it("sends warnings as valid headers, and reports those that flux would discard", async () => {
  const { authorized, request, unheard } = await started();
  const { status, headers } = await request("/api/v1/pods", authorized);
  expect(status).toBe(200);
  expect(headers.warning).toMatch(/^299 - "pods were collected only in part: .*say \\"n\?\\" \\\\u001b"$/);
  expect(unheard).toEqual([]);
  await request("/api/v1/pods", { ...authorized, ...FLUX });
  expect(unheard).toEqual([expect.stringContaining('say "né" \\u001b')]);
});

it("refuses a path that is not validly encoded", async () => {
  const { authorized, request } = await started();
  expect((await request("/api/v1/%zz", authorized)).status).toBe(400);
});
