import { describe, expect, it } from "vitest";
import { ask, gap, kindRow, namesIn, object, rowsOf, snapshotWith } from "./support.ts";

const resources = [
  kindRow("", ["v1"], "Pod", "pods"),
  kindRow("", ["v1"], "Event", "events"),
  kindRow("", ["v1"], "Secret", "secrets"),
  kindRow("", ["v1"], "Service", "services"),
  kindRow("apps", ["v1"], "Deployment", "deployments"),
  kindRow("example.com", ["v1"], "Widget", "widgets"),
  kindRow("kustomize.toolkit.fluxcd.io", ["v1"], "Kustomization", "kustomizations"),
];
const SOME = { listed: "everywhere", keptAll: false };
const pod = object("v1", "Pod", "web-1", { metadata: { labels: { app: "web" }, uid: "u1" } });
const deployment = (replicas) =>
  object("apps/v1", "Deployment", "web", { spec: { selector: { matchLabels: { app: "web" } } }, status: { replicas } });

describe("a kind that was not collected", () => {
  it.each([
    [{ coverage: { pods: SOME } }, "a bundle keeps only the pods of Flux"],
    [{ gaps: [gap("pods")] }, "forbidden: no rights"],
    [{ partial: "deadline" }, "collection ended early"],
    [
      { scope: { namespaces: ["a"] }, coverage: { pods: { listed: ["a"], keptAll: true } } },
      "read only in a; collection was narrowed",
    ],
    [
      { coverage: { pods: { ...SOME, keptAll: true } }, files: ["resources/pods/shop.json"] },
      "removed from the bundle",
    ],
  ])("is an error that says why: %j", (index, reason) => {
    const snapshot = snapshotWith([], { resources }, index);
    for (const url of ["/api/v1/namespaces/shop/pods", "/api/v1/namespaces/shop/pods/web-1"])
      expect(ask(snapshot, url).json).toMatchObject({
        code: 404,
        reason: "NotCollected",
        message: expect.stringContaining(reason),
      });
  });

  it("is a warning where kubectl describe selects it on the side", () => {
    const reply = ask(snapshotWith([], { resources }), "/api/v1/pods?fieldSelector=spec.nodeName=a", {
      "kubectl-command": "kubectl describe",
    });
    expect(reply).toMatchObject({
      json: { items: [] },
      warnings: [expect.stringContaining("pods were not collected")],
    });
  });
});

describe("a kind that was collected in part", () => {
  const index = { coverage: { pods: SOME, events: SOME }, scope: { namespaces: [], fluxNamespace: "flux" } };
  const event = object("v1", "Event", "e");

  it.each([
    ["shop/pods", 1, true],
    ["shop/pods?labelSelector=app=web", 1, false],
    ["shop/pods?labelSelector=app=web", 2, true],
    ["shop/pods?labelSelector=app", 1, true],
    ["shop/events", 1, true],
    ["flux/events", 1, false],
    ["shop/events?fieldSelector=involvedObject.kind=Kustomization", 1, false],
    ["shop/events?fieldSelector=involvedObject.name=web-1,involvedObject.uid=u1", 1, false],
    ["shop/events?fieldSelector=involvedObject.name=web-1,involvedObject.kind=Service", 1, true],
  ])("%s, with %i replicas, warns: %s", (path, replicas, warns) => {
    const snapshot = snapshotWith([pod, event, deployment(replicas)], { resources }, index);
    const warnings = Array(Number(warns)).fill(expect.stringContaining("collected only in part"));
    expect(ask(snapshot, `/api/v1/namespaces/${path}`)).toMatchObject({ status: 200, warnings });
  });

  it("names a cap that was reached", () => {
    const cuts = [{ what: "events", message: "chose among the newest 5000" }];
    const snapshot = snapshotWith([event], { resources }, { ...index, cuts });
    expect(ask(snapshot, "/api/v1/events?fieldSelector=involvedObject.kind=Node").warnings[0]).toContain("newest 5000");
  });
});

describe("objects that only a table knows", () => {
  const at = (kind, name) => ({ kind, namespace: "shop", name });
  const finalized = { finalizers: ["example.com/hold"], labels: { team: "a" }, owners: [], managers: [] };
  const snapshot = snapshotWith(
    [deployment(1)],
    {
      resources,
      workloads: ["web", "idle"].map((name) => ({
        ...at("Deployment", name),
        ready: 1,
        desired: 2,
        healthy: false,
        images: ["app:1"],
      })),
      services: [{ ...at("Service", "web"), type: "ClusterIP", addresses: ["10.96.0.7"], ports: [80] }],
      references: [
        { ...at("Secret", "git"), state: "present", keys: ["password"] },
        { ...at("Secret", "lost"), state: "absent" },
      ],
      helmRevisions: [
        { namespace: "shop", name: "web", revision: 3, status: "failed", createdAt: "2026-03-02T08:14:00Z" },
      ],
      deleting: [
        { ...at("Widget", "gear"), ...finalized, apiVersion: "example.com/v1", resource: "widgets.example.com" },
      ],
    },
    { coverage: { "deployments.apps": SOME, services: SOME, secrets: SOME } },
  );
  const DEPLOYMENTS = "/apis/apps/v1/namespaces/shop/deployments";

  it("are listed once, with what is known and no made-up zero", () => {
    expect(rowsOf(snapshot, DEPLOYMENTS)).toMatchObject([
      { Name: "idle", Ready: "1/2", Available: "<unknown>", Age: "<unknown>", Images: "app:1", Selector: "<unknown>" },
      { Name: "web", Available: 0, Selector: "app=web" },
    ]);
    expect(ask(snapshot, DEPLOYMENTS).warnings).toEqual(["the bundle has only an outline of 1 of these 2 deployments"]);
    expect(rowsOf(snapshot, "/api/v1/services")).toMatchObject([
      { "Cluster-IP": "10.96.0.7", "External-IP": "<unknown>", "Port(s)": "80" },
    ]);
  });

  it("are selected only by what is known", () => {
    const reply = ask(snapshot, `${DEPLOYMENTS}?labelSelector=!team`);
    expect(namesIn(reply)).toEqual(["web"]);
    expect(reply.warnings).toEqual([expect.stringContaining("passed over 1")]);
    expect(rowsOf(snapshot, "/api/v1/secrets?labelSelector=owner=helm")).toEqual([
      { Name: "sh.helm.release.v1.web.v3", Type: "helm.sh/release.v1", Data: "<unknown>", Age: "60m" },
    ]);
  });

  it.each([
    [`${DEPLOYMENTS}/idle`, "NotCollected", "1 of 2 ready"],
    [`${DEPLOYMENTS}/none`, "NotFound", "not found"],
    ["/api/v1/namespaces/shop/secrets/git", "NotCollected", "the keys password"],
    ["/api/v1/namespaces/shop/secrets/sh.helm.release.v1.web.v3", "NotCollected", "revision 3"],
    ["/api/v1/namespaces/shop/secrets/lost", "NotFound", "not found"],
    ["/api/v1/namespaces/shop/secrets/other", "NotCollected", "may exist"],
  ])("%s is %s", (url, reason, message) => {
    expect(ask(snapshot, url).json).toMatchObject({ code: 404, reason, message: expect.stringContaining(message) });
  });

  it("show the finalizers of a custom kind", () => {
    expect(ask(snapshot, "/apis/example.com/v1/namespaces/shop/widgets/gear")).toMatchObject({
      json: { kind: "Widget", metadata: { finalizers: ["example.com/hold"] } },
      warnings: [expect.stringContaining("only an outline")],
    });
  });
});
