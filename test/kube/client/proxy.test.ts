import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { connect, createServer } from "node:net";
import { expect, it } from "vitest";
import { proxyOf } from "../../../src/kube/client/proxy.ts";
import { base64, serving } from "./support/pki.ts";
import { apiServer, connectTo, listen } from "./support/servers.ts";

const LOGIN = "me:hunter%402";
const SERVER = "https://cluster.test:6443";

function relay(socket, port) {
  socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
}

function webProxy(server, port, asked) {
  return server.on("connect", ({ url, headers }, socket) => {
    asked.push(url);
    if (headers["proxy-authorization"] !== `Basic ${base64("me:hunter@2")}`)
      return socket.end("HTTP/1.1 407 No\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    relay(socket, port);
  });
}

function socksProxy(port, asked) {
  return createServer(async (socket) => {
    const answer = async (bytesFor) => socket.write(Buffer.from(bytesFor((await once(socket, "data"))[0])));
    await answer(() => [5, 2]);
    await answer((login) => [1, login.includes("hunter@2") ? 0 : 1]);
    await answer((request) => {
      asked.push(`${request.subarray(5, -2)}:${request.readUInt16BE(request.length - 2)}`);
      return [5, 0, 0, 1, 0, 0, 0, 0, 0, 0];
    });
    relay(socket, port);
  });
}

const PROXIES = {
  http: (port, asked) => webProxy(createHttpServer(), port, asked),
  https: (port, asked) => webProxy(createHttpsServer({ cert: serving.cert, key: serving.key }), port, asked),
  socks5: socksProxy,
};

async function startProxy(scheme, login = LOGIN) {
  const asked = [];
  const { port } = await listen(PROXIES[scheme]((await apiServer()).port, asked));
  return { asked, url: `${scheme}://${login}@127.0.0.1:${port}` };
}

it.each(Object.keys(PROXIES))("tunnels through a %s proxy, and keeps the tunnels", async (scheme) => {
  const { url, asked } = await startProxy(scheme);
  const { reader, credentials } = await connectTo(SERVER, { cluster: { "proxy-url": url } });
  expect((await reader.json("/x")).ok).toBe(true);
  expect(asked).toEqual(["cluster.test:6443", "cluster.test:6443"]);
  expect(credentials()).toEqual(expect.arrayContaining(["hunter@2", "hunter%402"]));
});

it.each(["http", "socks5"])("does not repeat or print a password that a %s proxy refuses", async (scheme) => {
  const { url, asked } = await startProxy(scheme, "me:wrong");
  const { message } = await connectTo(SERVER, { env: { HTTPS_PROXY: url } }).catch((error) => error);
  expect(message).toMatch(/through the proxy \w+:\/\/127.0.0.1:\d+: .*Authentication/);
  expect(message).not.toContain("wrong");
  expect(asked.length).toBeLessThanOrEqual(2);
});

it("hands a plain request to the proxy whole", async () => {
  const { port, requests } = await apiServer(undefined, { tls: false });
  const { reader } = await connectTo("http://cluster.test", { env: { http_proxy: `${LOGIN}@127.0.0.1:${port}` } });
  await reader.json("/x");
  expect(requests[0]).toMatchObject({
    url: "http://cluster.test/x",
    headers: { host: "cluster.test", "proxy-authorization": `Basic ${base64("me:hunter@2")}` },
  });
});

it.each([
  [{ HTTPS_PROXY: "a:1", https_proxy: "b:1" }, {}, "http://a:1/"],
  [{ https_proxy: "https://b" }, {}, "https://b/"],
  [{ HTTP_PROXY: "a:1" }, {}, undefined],
  [{ HTTPS_PROXY: "a:1", no_proxy: ".test" }, {}, undefined],
  [{ HTTPS_PROXY: "a:1", NO_PROXY: "*" }, { "proxy-url": "socks5://c" }, "socks5://c"],
])("chooses the proxy for %j and %j", (env, cluster, expected) => {
  expect(proxyOf({ url: new URL(SERVER), cluster }, env)?.href).toBe(expected);
});

it("refuses another kind of proxy", () => {
  expect(() => proxyOf({ url: new URL(SERVER), cluster: {} }, { HTTPS_PROXY: "ftp://a" })).toThrow(
    /HTTPS_PROXY is not/,
  );
});
