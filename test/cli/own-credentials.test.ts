import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { folderWith, kubeconfigOf } from "../kube/client/support/files.ts";
import { authority, base64, certify } from "../kube/client/support/pki.ts";
import { apiServer, reply, status } from "../kube/client/support/servers.ts";
import { runCli } from "../support/cli.ts";

// Plain words, which no pattern would find.
const SECRET = "quiet-harbour-lantern";
const client = await certify("user", { issuer: authority });
const KEY_LINE = client.key.split("\n")[2];
const apiVersion = "client.authentication.k8s.io/v1beta1";
const printed = JSON.stringify({ apiVersion, kind: "ExecCredential", status: { token: SECRET } });

it.each([
  ["token", { token: SECRET }, SECRET],
  ["password", { username: "admin", password: SECRET }, SECRET],
  ["client key", { "client-certificate-data": base64(client.cert), "client-key-data": base64(client.key) }, client.key],
  ["exec plugin's token", { exec: { apiVersion, command: "echo", args: [printed] } }, SECRET],
])("the user's %s reaches neither bundle nor terminal when the server echoes it", async (_, user, secret) => {
  const { url } = await apiServer(
    ({ url: path, headers }, response) => {
      if (path === "/version") return reply(response, 200, { gitVersion: `v1.34.3+${secret}` });
      if (path === "/api") return reply(response, 200, { kind: "APIVersions", versions: ["v1"] });
      reply(response, 403, status(403, `echo ${secret}, ${base64(secret)}, ${headers.authorization?.split(" ")[1]}`));
    },
    { greets: false },
  );
  const config = kubeconfigOf({ cluster: { server: url, "certificate-authority-data": base64(authority.cert) }, user });
  const cwd = folderWith({ config });
  const { stdout, stderr } = await runCli(["collect", "--kubeconfig", "config", "-o", "b.tgz"], { cwd });

  const everything = stdout + stderr + gunzipSync(readFileSync(join(cwd, "b.tgz")));
  expect(everything).toMatch(/echo .*\[REDACTED/);
  for (const form of [SECRET, base64(SECRET), base64(`admin:${SECRET}`), KEY_LINE, base64(client.key)])
    expect(everything).not.toContain(form);
});
