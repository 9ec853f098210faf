import { describe, expect, it } from "vitest";
import { Snapshot } from "../../src/bundle/snapshot.ts";
import { compare } from "../../src/diff/compare.ts";
import { collected } from "../support/collected.ts";

const objects = (...list: object[]) => ({ objects: list });
const inFlux = (kind: string, name: string, fields: object) => ({
  kind,
  metadata: { name, namespace: "flux-system" },
  ...fields,
});
const root = (fields: object) => objects(inFlux("Kustomization", "flux-system", fields));
const ready = (status: string, fields: object) => ({ status: { conditions: [{ type: "Ready", status, ...fields }] } });
const source = (fields: object) => ({ workloads: { "flux-system/source-controller": fields } });
const forbidding = (path: string) => ({ faults: [{ path, status: 403, message: "forbidden" }] });
const clusterWide = (apiVersion: string, kind: string, name: string, fields: object) =>
  objects({ apiVersion, kind, metadata: { name }, ...fields });
const webhook = (failurePolicy: string, caBundle = "YQ==") =>
  clusterWide("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "gate", {
    webhooks: [{ name: "gate", failurePolicy, clientConfig: { url: "https://gate.example.com", caBundle } }],
  });
const corefile = (Corefile: string) =>
  objects({ kind: "ConfigMap", metadata: { name: "coredns", namespace: "kube-system" }, data: { Corefile } });
const metrics = (status: string) =>
  clusterWide("apiregistration.k8s.io/v1", "APIService", "v1.metrics.example.com", {
    spec: { service: { name: "metrics", namespace: "kube-system" } },
    status: { conditions: [{ type: "Available", status, reason: "MissingEndpoints" }] },
  });
const widgets = (...storedVersions: string[]) =>
  clusterWide("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com", {
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Widget", plural: "widgets" },
      versions: [{ name: "v1", served: true, storage: true }],
    },
    status: { storedVersions },
  });
const OUT_OF_MEMORY = source({ state: "crashloop", exitCode: 137, reason: "OOMKilled" });
const TENANT = objects({
  apiVersion: "source.toolkit.fluxcd.io/v1",
  kind: "GitRepository",
  metadata: { name: "shop", namespace: "shop" },
  spec: { url: "https://git.example.com/shop" },
  ...ready("True", {}),
});

/** Many cases start from one cluster, which is collected once. */
const collections = new Map<string, Map<string, string>>();

async function snapshot(fields: object, options?, edit = (files: Map<string, string>) => files) {
  const key = JSON.stringify([fields, options]);
  const files = collections.get(key) ?? (await collected(JSON.stringify(fields), options)).files;
  collections.set(key, files);
  return new Snapshot(JSON.parse(files.get("index.json")), edit(files));
}

const replacing = (pattern: RegExp, text: string) => (files) =>
  new Map([...files].map(([path, content]) => [path.replace(pattern, text), content.replace(pattern, text)]));

async function diffOf(before: object, after: object) {
  return compare(await snapshot(before), await snapshot(after));
}

describe("what matters", () => {
  it.each([
    [
      "versions",
      { version: "v1.32.1" },
      { version: "v1.33.4" },
      { path: "version", before: "v1.32.1", after: "v1.33.4" },
    ],
    [
      "versions",
      {},
      { workloads: { "flux-system/kustomize-controller": { image: "ghcr.io/fluxcd/kustomize-controller:v1.9.0" } } },
      { path: "version", before: "v2.8", after: "v2.9" },
    ],
    ["controllers", {}, source({ extraArgs: ["--concurrent", "8"] }), { path: "--concurrent", after: "8" }],
    ["controllers", source({ env: { NO_PROXY: ".svc" } }), {}, { path: "env.NO_PROXY", before: ".svc" }],
    ["objects", {}, root({ spec: { prune: false } }), { path: "spec.prune", before: "true", after: "false" }],
    [
      "objects",
      {},
      root(ready("False", { reason: "BuildFailed" })),
      { path: "state", before: "ready", after: "failing (BuildFailed)" },
    ],
    [
      "objects",
      {},
      root(ready("Unknown", { lastTransitionTime: "$ago(1h)" })),
      { path: "state", before: "ready", after: "progressing" },
    ],
    [
      "dns",
      corefile(". {\n  cache 30\n}"),
      corefile(". {\n}"),
      { path: "Corefile", before: ". {\n  cache 30\n}", after: ". {\n}" },
    ],
    [
      "network",
      {},
      objects(inFlux("NetworkPolicy", "allow-egress", { spec: { egress: [] } })),
      { path: "spec.egress", before: "{}" },
    ],
    ["webhooks", webhook("Ignore"), webhook("Fail"), { path: "gate.failurePolicy", before: "Ignore", after: "Fail" }],
    [
      "apiservices",
      metrics("True"),
      metrics("False"),
      { path: "state", before: "available", after: "unavailable (MissingEndpoints)" },
    ],
    ["crds", widgets("v1"), widgets("v1", "v1beta1"), { path: "storedVersions", before: "v1", after: "v1, v1beta1" }],
  ])("shows a change in %s (%#)", async (section, before, after, field) => {
    const { changes } = await diffOf(before, after);

    expect(changes.find((change) => change.section === section)?.fields).toEqual([field]);
  });

  it("shows a finding that came or went", async () => {
    const [well, ill] = [await snapshot({}), await snapshot(OUT_OF_MEMORY)];
    const finding = { section: "findings", subject: expect.stringMatching(/^out-of-memory: .*source-controller$/) };

    expect(compare(well, ill).changes).toMatchObject([{ ...finding, change: "added" }]);
    expect(compare(ill, well).changes).toMatchObject([{ ...finding, change: "removed" }]);
  });

  it("knows that a kind which is not served has no objects", async () => {
    const alert = objects({ apiVersion: "notification.toolkit.fluxcd.io/v1beta3", ...inFlux("Alert", "slack", {}) });
    const { changes, unknown } = await diffOf(alert, { removeKinds: ["Alert"] });

    expect(changes).toContainEqual(expect.objectContaining({ subject: "Alert/flux-system/slack", change: "removed" }));
    expect(unknown).toEqual([]);
  });

  it("pairs the controllers of clusters that keep Flux in different namespaces", async () => {
    const moved = await snapshot({}, {}, replacing(/flux-system/g, "gitops"));
    const changes = compare(await snapshot({}), moved).changes.filter(({ section }) => section === "controllers");

    expect(changes.map(({ change }) => change)).toEqual(Array(4).fill("changed"));
  });
});

describe("noise", () => {
  it.each([
    ["one interval written two ways", root({ spec: { interval: "1h0m0s" } }), root({ spec: { interval: "60m" } })],
    ["a reconciliation under way", {}, root(ready("Unknown", { lastTransitionTime: "$ago(2s)" }))],
    ["a ready object's message", {}, root(ready("True", { message: "Applied in 3s" }))],
    ["the order of flags", source({ extraArgs: ["--a=1", "--b=2"] }), source({ extraArgs: ["--b", "2", "--a=1"] })],
    [
      "the order of keys",
      root({ spec: { dependsOn: [{ name: "a", namespace: "b" }] } }),
      root({ spec: { dependsOn: [{ namespace: "b", name: "a" }] } }),
    ],
    ["a renewed certificate", webhook("Fail", "YQ=="), webhook("Fail", "Yg==")],
    ["line endings", corefile(". {\r\n}\r\n"), corefile(". {\n}")],
    ["a pod on another node", {}, source({ node: "node-b" })],
  ])("passes over %s", async (_, before, after) => {
    expect(await diffOf(before, after)).toMatchObject({ changes: [], unknown: [] });
  });

  it.each([
    ["UIDs", /"uid": "./g, '"uid": "z'],
    ["times", /\b20\d\d(?=-\d\d-\d\dT)/g, "2048"],
    ["pod suffixes", /(?<=(?:controller|web)-)[\da-f]{10}\b/g, "b7c9d8f654"],
    ["placeholder numbers", /REDACTED-/g, "REDACTED-9"],
  ])("passes over %s, in a failing cluster too", async (_, pattern, text) => {
    const url = "https://deploy:" + "damson-Wharf-9174@git.example.com/fleet";
    const fields = {
      workloads: { ...OUT_OF_MEMORY.workloads, "shop/web": { state: "crashloop", exitCode: 1 } },
      ...objects(inFlux("GitRepository", "flux-system", { spec: { url } })),
    };
    const before = await snapshot(fields);
    const files = replacing(pattern, text)(before.files);

    expect(files).not.toEqual(before.files);
    expect(compare(before, new Snapshot(JSON.parse(files.get("index.json")), files)).changes).toEqual([]);
  });
});

describe("what one side could not see", () => {
  it.each([
    ["/gitrepositories$", "GitRepository/flux-system/flux-system"],
    ["/networkpolicies$", "NetworkPolicy/flux-system/allow-egress"],
    ["/configmaps/coredns$", "ConfigMap/kube-system/coredns"],
    ["/nodes$", "Nodes"],
    ["^/version", "Kubernetes"],
    ["/deployments", "Deployment/kube-system/coredns"],
  ])("is unknown, either way round, when %s is forbidden", async (path, subject) => {
    const [whole, blind] = [await snapshot({}), await snapshot(forbidding(path))];

    for (const [side, { changes, unknown }] of Object.entries({
      after: compare(whole, blind),
      before: compare(blind, whole),
    })) {
      expect(changes).toEqual([]);
      expect(unknown).toContainEqual({ side, what: expect.any(String), subjects: expect.arrayContaining([subject]) });
    }
  });

  it("is unknown outside a narrowed scope, while a removal inside it is known", async () => {
    const narrowed = await snapshot(
      { ...TENANT, remove: ["NetworkPolicy/flux-system/allow-scraping"] },
      { scope: { namespaces: ["default"] } },
    );
    const { changes, unknown } = compare(await snapshot(TENANT), narrowed);

    expect(changes).toMatchObject([{ subject: "NetworkPolicy/flux-system/allow-scraping", change: "removed" }]);
    expect(unknown).toMatchObject([{ side: "after", subjects: ["GitRepository/shop/shop"] }]);
  });

  it("is unknown for controllers outside the namespace that was named as Flux's", async () => {
    const elsewhere = await snapshot({}, { scope: { namespaces: [], fluxNamespace: "default" } });
    const { changes, unknown } = compare(await snapshot({}), elsewhere);

    expect(changes.filter(({ section }) => section === "controllers")).toEqual([]);
    expect(unknown.flatMap(({ subjects }) => subjects)).toContain("source-controller");
  });

  it("is unknown when its file was taken out of the bundle", async () => {
    const edited = await snapshot(
      TENANT,
      {},
      (files) => new Map([...files].filter(([path]) => !path.endsWith("/shop.json"))),
    );

    expect(compare(await snapshot(TENANT), edited)).toMatchObject({
      changes: [],
      unknown: [{ subjects: ["GitRepository/shop/shop"] }],
    });
  });

  it("does not call a finding gone when its evidence was out of sight", async () => {
    const { changes, unknown } = await diffOf(OUT_OF_MEMORY, forbidding("/pods$"));

    expect(changes).toEqual([]);
    expect(unknown.flatMap(({ subjects }) => subjects)).toEqual([expect.stringContaining("out-of-memory")]);
  });

  it("is named though neither side saw it", async () => {
    const { unknown } = await diffOf(forbidding("/networkpolicies$"), forbidding("/networkpolicies$"));

    expect(unknown.map(({ side }) => side)).toEqual(["before", "after"]);
  });
});
