import { describe, expect, it } from "vitest";
import { Snapshot } from "../../src/bundle/snapshot.ts";
import { collected } from "../support/collected.ts";
import { snapshotOf } from "../support/snapshot.ts";
import { ask, FLUX, gap, kindRow, namesIn, object, snapshotWith, TABLE } from "./support.ts";

const SOURCE = "source.toolkit.fluxcd.io";
const pod = (name, labels, fields = {}) => object("v1", "Pod", name, { metadata: { labels }, ...fields });
const pods = snapshotOf([
  pod("web", { app: "web", tier: "front" }, { status: { phase: "Running" }, spec: { hostNetwork: true } }),
  pod("db", { app: "db" }, { status: { phase: "Pending" } }),
  object("v1", "Pod", "other", { metadata: { namespace: "annex" } }),
]);

describe("lists", () => {
  it.each([
    ["/api/v1/pods", ["other", "db", "web"]],
    ["/api/v1/namespaces/shop/pods?limit=1", ["db", "web"]],
    ["/api/v1/namespaces/empty/pods", []],
    ["/api/v1/pods?labelSelector=app in (web, db),!tier", ["db"]],
    ["/api/v1/pods?labelSelector=app!=web", ["other", "db"]],
    ["/api/v1/pods?fieldSelector=status.phase!=Running,metadata.namespace==shop", ["db"]],
    ["/api/v1/pods?fieldSelector=spec.hostNetwork=false", ["other", "db"]],
  ])("%s", (url, names) => {
    expect(namesIn(ask(pods, url))).toEqual(names);
  });

  it.each(["labelSelector=app in (web", "labelSelector=a=b,,", "fieldSelector=phase"])("refuses %s", (query) => {
    expect(ask(pods, `/api/v1/pods?${query}`).json).toMatchObject({ code: 400, reason: "BadRequest" });
  });

  it("gives whole objects in a table only when asked", () => {
    const first = (query) => ask(pods, `/api/v1/namespaces/shop/pods${query}`, TABLE).json.rows[0].object;
    expect(first("")).toMatchObject({ kind: "PartialObjectMetadata", metadata: { name: "db" } });
    expect(first("?includeObject=Object")).toMatchObject({ kind: "Pod", status: { phase: "Pending" } });
  });
});

describe("watches", () => {
  it.each([
    ["", ["db", "web"]],
    ["&resourceVersion=0&fieldSelector=metadata.name=web", ["web"]],
    ["&resourceVersion=1", []],
  ])("tell what the client has not seen, and end: %s", (query, names) => {
    const { body, warnings } = ask(pods, `/api/v1/namespaces/shop/pods?watch=true${query}`);
    const events = body
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    expect(events).toMatchObject(names.map((name) => ({ type: "ADDED", object: { metadata: { name } } })));
    expect(warnings).toEqual(["a bundle does not change, so the watch ends here"]);
  });

  it.each([
    [1, 200],
    [0, 400],
  ])("are not left to kubectl rollout status with %i of 1 ready", (readyReplicas, status) => {
    const snapshot = snapshotOf([object("apps/v1", "Deployment", "web", { status: { readyReplicas } })]);
    const headers = { "kubectl-command": "kubectl rollout status" };
    expect(ask(snapshot, "/apis/apps/v1/namespaces/shop/deployments/web", headers).status).toBe(status);
  });

  it("make a client list instead of waiting for a bookmark", () => {
    expect(ask(pods, "/api/v1/pods?watch=true&sendInitialEvents=true").status).toBe(400);
  });
});

it.each([
  ["DELETE", "/api/v1/namespaces/shop/pods/web"],
  ["POST", "/api/v1/namespaces/shop/pods"],
  ["PUT", "/api/v1/namespaces/shop/pods/web/status"],
  ["PATCH", "/api/v1/namespaces/shop/pods/web"],
  ["GET", "/api/v1/namespaces/shop/pods/web/exec?command=sh"],
  ["GET", "/api/v1/namespaces/shop/pods/web/portforward"],
])("refuses %s %s", (method, url) => {
  expect(ask(pods, url, {}, method).json).toMatchObject({
    code: 405,
    message: expect.stringContaining("only be read"),
  });
});

describe("discovery", () => {
  const old = snapshotWith(
    [object(`${SOURCE}/v1beta2`, "HelmRepository", "charts")],
    {
      resources: [
        kindRow(SOURCE, ["v1beta2", "v1beta1"], "HelmRepository", "helmrepositories"),
        kindRow(SOURCE, ["v1", "v1beta2"], "GitRepository", "gitrepositories"),
        kindRow("apps", ["v1"], "Deployment", "deployments"),
      ],
    },
    { gaps: [gap("discovery", { name: "helm.toolkit.fluxcd.io/v2", kind: "failed", message: "stale" })] },
  );
  const kindsAt = (url, headers) => ask(old, url, headers).json.resources.map(({ kind }) => kind);

  it("lists Kubernetes' groups first, and the best version of each first", () => {
    const { groups } = ask(old, "/apis").json;
    expect(groups.map(({ preferredVersion }) => preferredVersion.groupVersion)).toEqual(["apps/v1", `${SOURCE}/v1`]);
    expect(groups[1].versions.map(({ version }) => version)).toEqual(["v1", "v1beta2", "v1beta1"]);
  });

  it("shows kubectl the cluster's versions, and flux any that it asks for", () => {
    expect(kindsAt(`/apis/${SOURCE}/v1`)).toEqual(["GitRepository"]);
    expect(kindsAt(`/apis/${SOURCE}/v1`, FLUX)).toEqual(["HelmRepository", "GitRepository"]);
    expect(ask(old, "/apis/apps/v2", FLUX).status).toBe(404);
  });

  it("says when it shows an object at another version", () => {
    const { json, warnings } = ask(old, `/apis/${SOURCE}/v1/helmrepositories`, FLUX);
    expect(json.items[0].apiVersion).toBe(`${SOURCE}/v1`);
    expect(warnings).toEqual([expect.stringContaining(`collected as ${SOURCE}/v1beta2`)]);
  });

  it("tells an API that could not be read from one that is not installed", () => {
    expect(ask(old, "/apis/helm.toolkit.fluxcd.io/v2").json).toMatchObject({
      code: 503,
      message: expect.stringContaining("stale"),
    });
    expect(ask(old, "/apis/image.toolkit.fluxcd.io/v1").json.reason).toBe("NotFound");
  });
});

it("serves what collect wrote", async () => {
  const { index, files } = await collected("version: v1.33.4");
  const snapshot = new Snapshot(index, files);
  expect(ask(snapshot, "/version").json).toEqual({ major: "1", minor: "33", gitVersion: "v1.33.4" });
  expect(ask(snapshot, "/api/v1/namespaces/flux-system").json.kind).toBe("Namespace");
  expect(namesIn(ask(snapshot, `/apis/${SOURCE}/v1/gitrepositories`))).toEqual(["flux-system"]);
  expect(ask(snapshot, "/api/v1/namespaces/flux-system/secrets/flux-system").json.message).toContain("identity");
  // What `flux logs` and `flux events` ask for is whole.
  for (const path of ["pods?labelSelector=app=source-controller", "events"])
    expect(ask(snapshot, `/api/v1/namespaces/flux-system/${path}`)).toMatchObject({ status: 200, warnings: [] });
});
