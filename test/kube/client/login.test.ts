import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { authority, base64, certify } from "./support/pki.ts";
import { connected, reply, status } from "./support/servers.ts";

const apiVersion = "client.authentication.k8s.io/v1";

/** A plugin that logs its runs, and answers with the `status` that a JavaScript expression makes of `run`. */
function plugin(statusOf = "{ token: `token-${run}` }", exec = {}) {
  const login = `#!${process.execPath}
    const fs = require("node:fs");
    fs.appendFileSync(__dirname + "/runs", JSON.stringify({ args: process.argv.slice(2), env: process.env }) + "\\n");
    const run = fs.readFileSync(__dirname + "/runs", "utf8").trim().split("\\n").length;
    console.log(JSON.stringify({ apiVersion: "${apiVersion}", kind: "ExecCredential", status: ${statusOf} }));`;
  return { files: { login }, user: { exec: { apiVersion, command: "./login", interactiveMode: "Never", ...exec } } };
}

const runsIn = (folder) =>
  readFileSync(join(folder, "runs"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const many = (reader) => Promise.all(Array.from({ length: 40 }, () => reader.json("/x")));
const only = (token) => (request, response) =>
  request.headers.authorization === `Bearer ${token}`
    ? reply(response, 200, {})
    : reply(response, 401, status(401, "Unauthorized"));

it("runs a plugin once, and tells it what kubectl would", async () => {
  const env = [
    { name: "CLIENT_SECRET", value: "from-env" },
    { name: "AWS_PROFILE", value: "production" },
  ];
  const args = ["--oidc-client-secret=from-arg", "--password", "next-arg", "--token-cache-dir", "/cache"];
  const extensions = [{ name: "client.authentication.k8s.io/exec", extension: { depth: 2 } }];
  const options = { ...plugin(undefined, { env, args, provideClusterInfo: true }), cluster: { extensions } };
  const { reader, folder, url, credentials } = await connected(only("token-1"), options);
  expect((await many(reader)).every(({ ok }) => ok)).toBe(true);

  const runs = runsIn(folder);
  expect(runs).toMatchObject([{ args, env: { AWS_PROFILE: "production", HOME: folder } }]);
  const cluster = { server: url, "certificate-authority-data": base64(authority.cert), config: { depth: 2 } };
  expect(JSON.parse(runs[0].env.KUBERNETES_EXEC_INFO)).toEqual({
    kind: "ExecCredential",
    apiVersion,
    spec: { interactive: false, cluster },
  });
  expect(credentials().sort()).toEqual(["from-arg", "from-env", "next-arg", "token-1"]);
});

it("renews a token that is refused mid-run, once for all requests", async () => {
  const { reader, folder, credentials } = await connected(only("token-2"), plugin());
  expect((await many(reader)).every(({ ok }) => ok)).toBe(true);
  expect(runsIn(folder)).toHaveLength(2);
  expect(credentials()).toEqual(["token-1", "token-2"]);
});

it("renews a token before it is sent past its time", async () => {
  const { reader, requests } = await connected(
    undefined,
    plugin("{ token: `token-${run}`, expirationTimestamp: new Date(Date.now() + 3.6e6) }"),
  );
  vi.setSystemTime(Date.now() + 7.2e6);
  onTestFinished(() => vi.useRealTimers());
  await many(reader);
  expect(new Set(requests.map(({ headers }) => headers.authorization))).toEqual(new Set(["Bearer token-2"]));
});

it.each([
  ["is refused too", undefined, /Unauthorized/],
  ["cannot be had", "run === 1 ? { token: 'first' } : process.exit(3)", /exit code 3/],
])("stops asking if the new token %s", async (_, statusOf, message) => {
  const { reader, folder } = await connected(only("none"), plugin(statusOf));
  for (const { failure } of await many(reader)) {
    expect(failure).toMatchObject({ kind: "unauthorized", message: expect.stringMatching(message) });
  }
  expect(runsIn(folder)).toHaveLength(2);
});

it("does not take a kubelet's 401 for an expired token", async () => {
  const relayed = status(401, "the server has asked for the client to provide credentials ( pods/log p)");
  const { reader, folder } = await connected((_, response) => reply(response, 401, relayed), plugin());
  await reader.text("/log", () => {});
  expect(runsIn(folder)).toHaveLength(1);
});

it("uses a renewed client certificate on new connections", async () => {
  const pairs = await Promise.all(["first", "second"].map((name) => certify(name, { issuer: authority })));
  const statuses = pairs.map(({ cert, key }) => ({ clientCertificateData: cert, clientKeyData: key }));
  const { reader, requests } = await connected(
    (_, response, before) => reply(response, before ? 200 : 401, {}),
    plugin(`${JSON.stringify(statuses)}[run - 1]`),
  );
  await reader.json("/x");
  expect(requests.map(({ client }) => client)).toEqual(["first", "second"]);
});

it("reads a token file again once it has been rotated", async () => {
  const { reader, folder } = await connected(only("new"), { user: { tokenFile: "token" }, files: { token: "old" } });
  expect((await reader.json("/x")).ok).toBe(false);
  writeFileSync(join(folder, "token"), "new");
  expect((await reader.json("/x")).ok).toBe(true);
});

it("ends a request at its deadline while the plugin hangs", async () => {
  const { reader } = await connected(
    only("none"),
    plugin("run === 1 ? { token: 'a' } : void setTimeout(() => {}, 1e5)"),
  );
  expect((await reader.json("/x", { signal: AbortSignal.timeout(300) })).ok).toBe(false);
});

it.each([
  [
    plugin("{}", { command: "no-such-plugin", installHint: "Get it\nfrom us." }),
    /"no-such-plugin" was not found.\nGet it from us.$/,
  ],
  [plugin("process.exit(2)"), /"login" ended with exit code 2/],
  [plugin("(console.log('hunter2'), { token: 'hunter2' })"), /printed no token or certificate.\n[^2]*$/],
  [plugin(undefined, { apiVersion: `${apiVersion}beta1` }), /did not answer in/],
  [plugin(undefined, { apiVersion: `${apiVersion}alpha1` }), /no supported apiVersion/],
  [plugin(undefined, { interactiveMode: "Always" }), /needs a terminal/],
])("says why a plugin gave nothing (%#)", async (options, cause) => {
  await expect(connected(undefined, options)).rejects.toThrow(cause);
});

it("runs no plugin that the user's kuberc denies", async () => {
  const { user, files } = plugin();
  const kuberc = "apiVersion: kubectl.config.k8s.io/v1beta1\nkind: Preference\ncredentialPluginPolicy: DenyAll\n";
  const options = { user, files: { ...files, ".kube/kuberc": kuberc } };
  await expect(connected(undefined, options)).rejects.toThrow(/not allowed by your kuberc/);
  await expect(connected(undefined, { ...options, env: { KUBERC: "off" } })).resolves.toBeDefined();
});
