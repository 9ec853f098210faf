import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { apply, createNamespace, deleteNamespace, fluxbundle, getJson, kubectl } from "./support/index.ts";

const REPOSITORY = `
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: ledger, namespace: ledger}
spec: {interval: 10m, suspend: true, url: "https://deploy:${"medlar-Quay-" + "5512"}@git.example.com/ledger.git", ref: {branch: main}}
`;
const POLICY = `
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: deny-ingress, namespace: ledger}
spec: {podSelector: {}, policyTypes: [Ingress]}
`;

const folder = mkdtempSync(join(tmpdir(), "fluxbundle-test-"));
const inFlux = (...args: string[]) => kubectl(["-n", "flux-system", ...args]);

async function run(...args: string[]) {
  const { code, stdout, stderr } = await fluxbundle(args, { cwd: folder });
  if (code !== 0) throw new Error(`${args[0]} exited ${code}: ${stderr}`);
  return stdout;
}

async function diffFromFirst(...flags: string[]) {
  await run("collect", "-o", "later.tgz", "--force", ...flags);
  return JSON.parse(await run("diff", "first.tgz", "later.tgz", "-o", "json"));
}

beforeAll(async () => {
  await createNamespace("ledger");
  await apply(REPOSITORY);
  await inFlux("wait", "deployment", "--all", "--for=condition=Available", "--timeout=120s");
  await run("collect", "-o", "first.tgz");
});

afterAll(async () => {
  await deleteNamespace("ledger");
  rmSync(folder, { recursive: true });
});

it("finds nothing between two bundles of an unchanged cluster", async () => {
  expect(await diffFromFirst()).toMatchObject({ changes: [], unknown: [] });
  expect(await run("diff", "first.tgz", "later.tgz")).toMatch(/\nNo differences\n$/);
});

it("finds nothing after a controller has restarted", async () => {
  const pods = async () => (await getJson(["-n", "flux-system", "pods", "-l", "app=helm-controller"])).items;
  const [old] = await pods();
  await inFlux("rollout", "restart", "deployment/helm-controller");
  await inFlux("rollout", "status", "deployment/helm-controller", "--timeout=120s");
  await inFlux("delete", "pod", old.metadata.name, "--now", "--ignore-not-found");

  expect((await pods()).map(({ metadata }) => metadata.name)).not.toContain(old.metadata.name);
  expect(await diffFromFirst()).toMatchObject({ changes: [], unknown: [] });
});

it("calls unknown what a narrowed bundle did not look at", async () => {
  const { changes, unknown } = await diffFromFirst("-n", "default");

  expect(changes).toEqual([]);
  expect(unknown.flatMap(({ subjects }) => subjects)).toContain("GitRepository/ledger/ledger");
});

it("shows a changed spec and a new policy, and nothing else", async () => {
  await apply(`${REPOSITORY.replace("main", "next")}---${POLICY}`);

  expect((await diffFromFirst()).changes).toMatchObject([
    { subject: "GitRepository/ledger/ledger", fields: [{ path: "spec.ref.branch", before: "main", after: "next" }] },
    { subject: "NetworkPolicy/ledger/deny-ingress", change: "added" },
  ]);
});
