import { expect, it } from "vitest";
import { discover } from "../../../src/kube/client/discovery.ts";
import { connected, reply, status } from "./support/servers.ts";

const verbs = ["get", "list"];
const POD = {
  group: "",
  versions: ["v1"],
  kind: "Pod",
  plural: "pods",
  namespaced: true,
  verbs,
  shortNames: ["po"],
  categories: ["all"],
};
const TOY = { ...POD, group: "a.test", versions: ["v2", "v1"], kind: "Toy", plural: "toys", namespaced: false };
const OLD = { ...TOY, versions: ["v1"], kind: "Old", plural: "olds" };

const aggregated = (...resources) =>
  resources.map(({ plural, kind, namespaced, shortNames, categories }) => ({
    resource: plural,
    responseKind: { kind },
    scope: namespaced ? "Namespaced" : "Cluster",
    verbs,
    shortNames,
    categories,
  }));
const legacy = (...resources) => ({ resources: resources.map((resource) => ({ ...resource, name: resource.plural })) });
const groupList = (groups) => ({
  kind: "APIGroupDiscoveryList",
  items: Object.entries(groups).map(([name, versions]) => ({ metadata: { name }, versions })),
});

const AGGREGATED = {
  "/api": groupList({ "": [{ version: "v1", resources: aggregated(POD) }] }),
  "/apis": groupList({
    "a.test": [
      { version: "v2", resources: aggregated(TOY) },
      { version: "v1", resources: aggregated(TOY, OLD) },
    ],
    "dead.test": [{ version: "v1", freshness: "Stale" }],
  }),
};
const LEGACY = {
  "/api": { versions: ["v1"] },
  "/api/v1": legacy(POD, { ...POD, plural: "pods/log" }),
  "/apis": {
    groups: [
      { name: "a.test", versions: [{ version: "v1" }, { version: "v2" }], preferredVersion: { version: "v2" } },
      { name: "dead.test", versions: [{ version: "v1" }] },
    ],
  },
  "/apis/a.test/v1": legacy(TOY, OLD),
  "/apis/a.test/v2": legacy(TOY),
};

it.each([
  ["aggregated", AGGREGATED, 2],
  ["legacy", LEGACY, 7],
])("reads %s discovery past a dead group", async (_, paths, requestCount) => {
  const { reader, requests } = await connected(({ url }, response) =>
    paths[url] ? reply(response, 200, paths[url]) : reply(response, 503, "service unavailable\n"),
  );
  const { resources, failed } = await discover(reader);
  expect(resources).toEqual([POD, TOY, OLD]);
  expect(failed).toMatchObject([
    { groupVersion: "dead.test/v1", failure: { kind: "failed", request: "/apis/dead.test/v1" } },
  ]);
  expect(requests).toHaveLength(requestCount);
  expect(requests[0].headers.accept).toMatch(/v=v2;.*v=v2beta1;.*,application\/json$/);
});

it.each([
  [403, status(403, "no"), "forbidden"],
  [200, {}, "failed"],
])("reports roots that answer %i %j", async (code, body, kind) => {
  const { reader } = await connected((_, response) => reply(response, code, body));
  expect(await discover(reader)).toMatchObject({
    resources: [],
    failed: ["v1", "apis"].map((groupVersion) => ({ groupVersion, failure: { kind } })),
  });
});
