import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { apply, collect, createNamespace, deleteNamespace, fluxbundle, kubectl, waitUntil } from "./support/index.ts";

const NAMESPACE = "tenant";

beforeAll(async () => {
  await createNamespace(NAMESPACE);
  await apply(`
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: shop, namespace: ${NAMESPACE}}
spec: {interval: 10m, suspend: true, url: "https://git.example.com/shop.git", secretRef: {name: login}}
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: ${NAMESPACE}}
`);
});
afterAll(() => deleteNamespace(NAMESPACE));

/** Collects as a new service account, with its own token and nothing of the administrator's. */
async function collectAs(name: string, manifests: string) {
  await kubectl(["-n", NAMESPACE, "create", "serviceaccount", name]);
  await apply(manifests);
  onTestFinished(async () => void (await kubectl(["delete", "-f", "-"], { input: manifests })));
  await kubectl([
    "config",
    "set-credentials",
    name,
    `--token=${(await kubectl(["-n", NAMESPACE, "create", "token", name])).trim()}`,
  ]);
  await kubectl(["config", "set-context", name, "--cluster=lab", `--user=${name}`, `--namespace=${NAMESPACE}`]);
  onTestFinished(async () => {
    for (const entry of ["context", "user"]) await kubectl(["config", `delete-${entry}`, name]);
  });
  await waitUntil("the binding is in force", () => kubectl(["--context", name, "get", "pods"]).then(() => true));

  const { files, findings, printed } = await collect(["--context", name]);
  const index = JSON.parse(files.get("index.json"));
  return {
    files,
    printed,
    index,
    losses: index.gaps.filter(({ harmless }) => !harmless),
    // No controller would ever take the GitRepository, so it is suspended.
    alarms: findings.filter(({ severity, cause }) => severity !== "info" && cause !== "suspended"),
    secret: JSON.parse(files.get("references/configuration.json")).find(({ name: secret }) => secret === "login"),
  };
}

async function printedRoles(name: string, ...flags: string[]) {
  return (await fluxbundle(["rbac", "--serviceaccount", `${NAMESPACE}:${name}`, ...flags])).stdout;
}

function viewBinding(kind: string, name: string) {
  const create = ["-n", NAMESPACE, "create", kind, name, "--clusterrole=view", `--serviceaccount=${NAMESPACE}:${name}`];
  return kubectl([...create, "--dry-run=client", "-o", "yaml"]);
}

it("the printed roles leave no gap", async () => {
  const { index, losses, secret } = await collectAs("full", await printedRoles("full", "--probe"));

  expect(losses).toEqual([]);
  // The stand-in controllers serve no metrics, but the right to ask for them must be there.
  expect(index.gaps.filter(({ kind }) => kind === "forbidden")).toEqual([]);
  expect(secret.state).toBe("present");
});

it.each([
  ["served", []],
  ["offline", ["--offline"]],
])("the %s role without Secrets leaves one gap, which says so", async (name, flags) => {
  const { losses, secret, alarms } = await collectAs(name, await printedRoles(name, "--without-secrets", ...flags));

  expect(losses).toMatchObject([{ what: "secrets", kind: "forbidden", message: expect.stringContaining("optional") }]);
  expect([secret.state, alarms]).toEqual(["unknown", []]);
});

it("a user with `view` gets Flux, its logs, and a gap for each refusal", async () => {
  const { files, losses, alarms, printed } = await collectAs(
    "viewer",
    await viewBinding("clusterrolebinding", "viewer"),
  );

  expect([...files.keys()]).toContainEqual(expect.stringMatching(/^pods\/flux-system\/source-controller.*\.log$/));
  expect(new Set(losses.map(({ kind }) => kind))).toEqual(new Set(["forbidden"]));
  expect(losses.map(({ what }) => what)).toEqual(expect.arrayContaining(["nodes", "secrets"]));
  expect(losses.map(({ what }) => what)).not.toContain("pods");
  expect(printed).toContain("fluxbundle rbac");
  expect(alarms).toEqual([]);
});

it("a user of one namespace gets that namespace, and no claim about the rest", async () => {
  const { files, index, losses, alarms } = await collectAs("member", await viewBinding("rolebinding", "member"));

  expect(files.get(`resources/gitrepositories.source.toolkit.fluxcd.io/${NAMESPACE}.json`)).toContain("shop.git");
  expect(index.coverage.pods.listed).toEqual([NAMESPACE]);
  expect(losses.filter(({ what }) => what === "pods")).toMatchObject([{ kind: "forbidden" }]);
  expect(alarms).toEqual([]);
});
