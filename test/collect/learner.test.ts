import { expect, it } from "vitest";
import { learnerFor } from "../../src/collect/learner.ts";

function podOf({
  node = "a",
  volume = "kube-api-access-aaaaa",
  env = [{ name: "PASSWORD", value: "one" }],
  annotations,
  more,
} = {}) {
  const containers = [{ name: "app", env, volumeMounts: [{ name: volume }] }];
  return { kind: "Pod", metadata: { name: `app-${node}`, annotations }, spec: { nodeName: node, containers, ...more } };
}

function learnedOf(...objects) {
  const learned = [];
  const visit = learnerFor((object) => learned.push(object));
  for (const object of objects) visit(object);
  return learned;
}

it("passes over a replica", () => {
  expect(learnedOf(podOf(), podOf({ node: "b", volume: "kube-api-access-bbbbb" }))).toEqual([podOf()]);
});

it.each([
  ["a value", { env: [{ name: "PASSWORD", value: "two" }] }],
  ["a name", { env: [{ name: "TOKEN", value: "one" }] }],
  ["a value that looks like the token's volume", { env: [{ name: "PASSWORD", value: "kube-api-access-bbbbb" }] }],
  ["the number of variables", { env: [] }],
  ["an annotation", { annotations: { password: "two" } }],
  ["a field", { more: { hostname: "two" } }],
])("learns from pods that differ in %s, in either order", (_, difference) => {
  expect(learnedOf(podOf(), podOf(difference), podOf())).toHaveLength(3);
});
