// Given the same kubeconfigs and flags, we and the real kubectl must reach the same server as the same user.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, it } from "vitest";
import { stringify } from "yaml";
import { folderWith, kubeconfigOf } from "../kube/client/support/files.ts";
import { inLab, kubectl } from "./support/index.ts";
import { ROOT } from "./support/paths.ts";

const ADMIN = "admin";
const ROBOT = "system:serviceaccount:default:default";
const NOWHERE = { server: "https://127.0.0.1:1" };
const apiVersion = "client.authentication.k8s.io/v1beta1";

const scratch = mkdtempSync(join(tmpdir(), "fluxbundle-whoami-"));
const whoami = join(scratch, "whoami.mjs");
let lab;

beforeAll(async () => {
  const banner = { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' };
  const entryPoints = [join(ROOT, "test/kube/client/support/whoami.ts")];
  await build({ entryPoints, outfile: whoami, bundle: true, platform: "node", format: "esm", banner });

  const { clusters, users } = JSON.parse(await kubectl(["config", "view", "--minify", "--flatten", "-o", "json"]));
  const [cluster, admin] = [clusters[0].cluster, users[0].user];
  const token = (await kubectl(["-n", "default", "create", "token", "default"])).trim();
  const pem = (data) => Buffer.from(data, "base64").toString();
  const [cert, key] = [pem(admin["client-certificate-data"]), pem(admin["client-key-data"])];
  const plugin = (status) => `#!/bin/sh\nprintf %s '${JSON.stringify({ apiVersion, kind: "ExecCredential", status })}'`;
  const config = (name, user, rest = {}) => kubeconfigOf({ name, cluster, user, ...rest });
  const yaml = stringify(JSON.parse(config("robot", { token }, { context: { namespace: "team" } })));
  const files = {
    "ca.crt": pem(cluster["certificate-authority-data"]),
    "tls.crt": cert,
    "tls.key": key,
    token: `${token}\r\n`,
    "token.sh": plugin({ token }),
    "certificate.sh": plugin({ clientCertificateData: cert, clientKeyData: key }),
    empty: "",
    admin: config("admin", admin),
    robot: yaml,
    crlf: yaml.replaceAll("\n", "\r\n"),
    bom: `\ufeff${yaml}`,
    utf16: Buffer.from(`\ufeff${yaml.replaceAll("\n", "\r\n")}`, "utf16le"),
    impostor: config("admin", { token }, { cluster: NOWHERE }),
    broken: config("broken", { tokenFile: "gone" }, { cluster: {} }),
    twice: yaml.replace("users:\n", "users:\n  - name: robot\n"),
    "deep/paths": config(
      "paths",
      { "client-certificate": "../tls.crt", "client-key": "../tls.key" },
      { cluster: { server: `${cluster.server}/`, "certificate-authority": "../ca.crt" } },
    ),
    "deep/token-file": config("file", { tokenFile: "../token" }),
    "deep/exec": config("exec", { exec: { apiVersion, command: "../token.sh" } }),
    "exec-certificate": config("exec", { exec: { apiVersion, command: "./certificate.sh" } }),
    impersonating: config("as", { ...admin, as: "jane", "as-groups": ["a"], "as-user-extra": { "a.test/b": ["c"] } }),
    misnamed: config("misnamed", admin, { cluster: { ...cluster, "tls-server-name": "other.test" } }),
  };
  lab = { files, words: { SERVER: cluster.server, TOKEN: token } };
});

afterAll(() => rmSync(scratch, { recursive: true }));

async function runBoth(KUBECONFIG, line) {
  const cwd = folderWith(lab.files);
  const flags = line.split(" ").flatMap((word) => lab.words[word] ?? (word || []));
  const run = (...command) => inLab([...command, ...flags], { cwd, env: { KUBECONFIG, HOME: cwd } });
  const [ours, theirs, view] = await Promise.all([
    run(process.execPath, whoami),
    run("kubectl", "auth", "whoami", "-o", "json"),
    run("kubectl", "config", "view", "--minify", "-o", "jsonpath={.contexts[0].context.namespace}"),
  ]);
  return { ours, theirs, namespace: view.stdout || undefined };
}

it.each([
  ["admin:robot", "", ADMIN],
  ["robot:admin", "", ROBOT],
  ["missing:empty::admin:impostor:broken", "", ADMIN],
  ["crlf", "", ROBOT],
  ["bom", "", ROBOT],
  ["utf16", "", ROBOT],
  ["deep/paths", "", ADMIN],
  ["deep/token-file", "", ROBOT],
  ["deep/exec", "", ROBOT],
  ["exec-certificate", "", ADMIN],
  ["impersonating", "", "jane"],
  ["admin", "--kubeconfig robot", ROBOT],
  ["admin:robot", "--context robot", ROBOT],
  ["admin:robot", "--user robot", ROBOT],
  ["impostor:robot", "--cluster robot", ROBOT],
  ["admin", "--token TOKEN", ADMIN],
  ["exec-certificate", "--token TOKEN", ROBOT],
  ["misnamed", "--server SERVER", ADMIN],
  ["misnamed", "--tls-server-name localhost", ADMIN],
  ["misnamed", "--insecure-skip-tls-verify", ADMIN],
  ["missing", "-s SERVER --certificate-authority ca.crt --token TOKEN --request-timeout 1m", ROBOT],
  ["missing", "-s SERVER --certificate-authority ca.crt --client-certificate tls.crt --client-key tls.key", ADMIN],
  ["impersonating", "--as Łucja --as-group b,c --as-group d --as-uid 7", "Łucja"],
])("KUBECONFIG=%s %s is %s", async (kubeconfigs, flags, username) => {
  const { ours, theirs, namespace } = await runBoth(kubeconfigs, flags);
  expect([ours, theirs]).toMatchObject([{ code: 0 }, { code: 0 }]);
  const { userInfo } = JSON.parse(theirs.stdout).status;
  expect(userInfo.username).toBe(username);
  expect(JSON.parse(ours.stdout)).toEqual({ server: lab.words.SERVER, namespace, userInfo });
});

it.each([
  ["impostor:admin", "", /^The connection to https:\/\/127.0.0.1:1 failed/],
  ["admin", "--kubeconfig missing", /^Cannot read the kubeconfig/],
  ["admin", "--context other", /^Unknown context/],
  ["admin", "--user other", /^Unknown user/],
  ["twice", "", /two users are named/],
  ["misnamed", "", /^TLS with/],
  ["impostor", "-s SERVER", /^TLS with/],
  ["robot", "--token wrong", /refused the credentials/],
  ["robot", "--as jane", /refused the impersonation/],
  ["admin", "--as-group a", /Add --as/],
  ["missing", "-s SERVER --insecure-skip-tls-verify", /needs credentials/],
])("KUBECONFIG=%s %s fails for both", async (kubeconfigs, flags, cause) => {
  const { ours, theirs } = await runBoth(kubeconfigs, flags);
  expect([ours.code, theirs.code]).toEqual([1, 1]);
  expect(ours.stderr).toMatch(cause);
});
