import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { ConnectionError } from "../../../src/kube/client/connection-error.ts";
import { listContexts } from "../../../src/kube/client/kubeconfig.ts";
import { resolveTarget } from "../../../src/kube/client/target.ts";
import { folderWith, kubeconfigOf } from "./support/files.ts";

const YAML = `apiVersion: v1
kind: Config
current-context: 012345
preferences: {}
contexts:
- name: 012345
  context: {cluster: c, user: u, namespace: team}
- name: broken
  context: null
clusters:
- name: c
  cluster:
    server: https://a.test:6443/
    insecure-skip-tls-verify: yes
users:
- name: u
  user:
    token: hunter2-hunter2
`;

function targetOf(files, flags = {}, env = {}) {
  const folder = folderWith(files);
  const KUBECONFIG = ["missing", ...Object.keys(files)].map((name) => join(folder, name)).join(delimiter);
  return { folder, ...resolveTarget(flags, { KUBECONFIG, ...env }, folder) };
}

const configFor = (name, rest = {}) => kubeconfigOf({ name, cluster: { server: `https://${name}.test` }, ...rest });

it.each([
  ["as it is", YAML],
  ["with CRLF", YAML.replaceAll("\n", "\r\n")],
  ["with CR", YAML.replaceAll("\n", "\r")],
  ["with a byte order mark", `\ufeff${YAML}`],
  ["in UTF-16LE", Buffer.from(`\ufeff${YAML}`, "utf16le")],
  ["in UTF-16BE", Buffer.from(`\ufeff${YAML}`, "utf16le").swap16()],
  ["with a key twice", `current-context: broken\n${YAML}`],
  ["with a second document", `---\n${YAML}---\nkind: Other\n`],
  ["with an anchor", `x: &x {token: hunter2-hunter2}\n${YAML.replace(/token: .*/, "<<: *x")}`],
])("reads a kubeconfig %s", (_, config) => {
  expect(targetOf({ config })).toMatchObject({
    context: "012345",
    namespace: "team",
    server: "https://a.test:6443",
    cluster: { "insecure-skip-tls-verify": true },
    user: { token: "hunter2-hunter2" },
  });
});

describe("several files", () => {
  it("takes the first current context, and skips missing and empty files", () => {
    expect(targetOf({ empty: "", a: configFor("a"), b: configFor("b") }).server).toBe("https://a.test");
  });

  it("takes the whole of the first entry with a name", () => {
    const second = kubeconfigOf({ name: "a", cluster: { server: "https://b.test" }, user: { token: "second" } });
    const { server, user } = targetOf({ first: configFor("a"), second });
    expect([server, user.token]).toEqual(["https://a.test", undefined]);
  });

  it("resolves paths against the file that holds them", () => {
    const user = { tokenFile: "../token", exec: { command: "./login" } };
    const target = targetOf({ a: configFor("a"), "deep/b": configFor("b", { user }) }, { user: "b" });
    expect(target.user).toMatchObject({
      tokenFile: join(target.folder, "token"),
      exec: { command: join(target.folder, "deep", "login") },
    });
  });

  it("prefers the flag to KUBECONFIG, and that to the home folder", () => {
    const HOME = folderWith({ ".kube/config": YAML, a: configFor("a"), b: configFor("b") });
    const KUBECONFIG = join(HOME, "a");
    expect(listContexts({}, { HOME })).toEqual(["012345", "broken"]);
    expect(listContexts({}, { HOME, KUBECONFIG })).toEqual(["a"]);
    expect(listContexts({ kubeconfig: join(HOME, "b") }, { HOME, KUBECONFIG })).toEqual(["b"]);
  });
});

it.each([
  ["https://rancher.test/k8s/clusters/c-1/", "https://rancher.test/k8s/clusters/c-1"],
  ["https://[fd00::1]:6443", "https://[fd00::1]:6443"],
  ["https://me:hunter2@a.test", "https://a.test"],
  ["localhost:8001", "http://localhost:8001"],
])("takes the server %s", (server, expected) => {
  expect(targetOf({}, { server }).server).toBe(expected);
});

describe("in a pod", () => {
  const env = { KUBERNETES_SERVICE_HOST: "fd00::1", KUBERNETES_SERVICE_PORT: "443" };

  it("uses the service account if there is no kubeconfig", () => {
    const folder = folderWith({ token: "t", namespace: "team\n" });
    expect(resolveTarget({}, { ...env, HOME: folder }, folder)).toMatchObject({
      server: "https://[fd00::1]",
      namespace: "team",
      cluster: { "certificate-authority": join(folder, "ca.crt") },
      user: { tokenFile: join(folder, "token") },
    });
  });

  it("prefers a kubeconfig", () => {
    expect(targetOf({ token: "", a: configFor("a") }, {}, env).server).toBe("https://a.test");
  });

  it("does not stand in for a broken context", () => {
    expect(() => targetOf({ token: "", YAML }, { context: "broken" }, env)).toThrow(/has no server/);
  });
});

it.each([
  [{}, {}, /^No kubeconfig found/],
  [{ a: "" }, {}, /has no contexts/],
  [{}, { kubeconfig: "/nowhere/config" }, /Cannot read the kubeconfig \/nowhere\/config: no such file/],
  [{}, { kubeconfig: YAML }, /looks like a file's content/],
  [{ a: YAML.replace("token: ", 'token: "') }, {}, /line \d+ is not valid YAML/],
  [{ a: YAML.replace("token: ", "token: *") }, {}, /alias/],
  [{ a: YAML.replace(/token: (.*)/, "token: [$1]") }, {}, /users.0.user.token has the wrong type/],
  [{ a: Buffer.from(YAML).toString("base64") }, {}, /base64/],
  [{ a: "kind: Secret" }, {}, /kind is not Config/],
  [{ a: YAML.replace("broken", "012345") }, {}, /two contexts are named "012345"/],
  [
    { a: YAML.replace(/current-context.*/, "") },
    {},
    /no current context.\nPass --context with one of "012345", "broken"/,
  ],
  [{ YAML }, { context: "prod" }, /^Unknown context "prod".*\n.*"012345"/],
  [{ YAML }, { cluster: "prod" }, /^Unknown cluster "prod"/],
  [{ YAML }, { user: "prod" }, /^Unknown user "prod"/],
  [{ YAML }, { server: "ftp://me:hunter2@a.test" }, /not a URL/],
])("names the cause and quotes no secret (%#)", (files, flags, cause) => {
  const attempt = () => targetOf(files, flags);
  expect(attempt).toThrow(ConnectionError);
  expect(attempt).toThrow(cause);
  expect(attempt).not.toThrow(/hunter2|\n.*\n/);
});
