import fc from "fast-check";
import { expect, it } from "vitest";
import { policiesSelecting } from "../../../src/diagnose/policy/judge.ts";
import { snapshotOf } from "../../support/snapshot.ts";
import { apiAt, from, judge, networkPolicy, object, open } from "./cluster.ts";

const noEgress = networkPolicy({ policyTypes: ["Egress"] }, "flux-system/no-egress");
const cilium = (spec) =>
  object("cilium.io/v2", "CiliumNetworkPolicy", "flux-system/c", { spec: { endpointSelector: {}, ...spec } });
const listedIn = (...listed) => ({
  index: { coverage: { "networkpolicies.networking.k8s.io": { listed, keptAll: true } } },
});
const DOUBTFUL = "dns? source? api? hostedApi? github?";

it("names the side and the isolating policies", () => {
  expect(judge([noEgress], "dns")).toEqual({
    verdict: "blocked",
    direction: "egress",
    policies: [noEgress],
    reason:
      "The pod is isolated by NetworkPolicy/flux-system/no-egress, and no rule allows egress to the pod in kube-system on UDP port 53.",
  });
  expect(judge([networkPolicy({}, "kube-system/closed")], "dns")).toMatchObject({ direction: "ingress" });
});

it("names only the policy that denies", () => {
  const denying = cilium({ egressDeny: [{ toEntities: ["world"] }] });
  expect(judge([noEgress, denying], "github")).toMatchObject({
    policies: [denying],
    reason: "A rule of CiliumNetworkPolicy/flux-system/c denies egress to github.com on TCP port 443.",
  });
});

it("says what a doubt turns on", () => {
  const policy = cilium({ egress: [{ toCIDR: ["140.82.112.0/20", "203.0.113.1"] }] });
  expect(judge([policy], "github")).toMatchObject({
    policies: [policy],
    reason: "Whether egress to github.com on TCP port 443 is allowed turns on the address of github.com.",
  });
  expect(judge([policy], apiAt("203.0.113.1", "203.0.113.2")).reason).toMatch(/^Only some .* at 203.0.113.2 /);
});

it("does not vouch for policies that could not be listed", () => {
  expect(open([], listedIn())).toBe(DOUBTFUL);
  expect(open([noEgress], listedIn())).toBe(DOUBTFUL);
  expect(open([], listedIn("flux-system"))).toBe("dns? source api hostedApi github");
  expect(open([noEgress], listedIn("flux-system"))).toBe("");
  expect(judge([], "dns", listedIn("flux-system")).reason).toMatch("NetworkPolicies for kube-system, which could not");
});

it.each([
  ["cilium.io", "ciliumnetworkpolicies"],
  ["crd.projectcalico.org", "globalnetworkpolicies"],
  ["projectcalico.org", "networkpolicies"],
  ["policy.networking.k8s.io", "adminnetworkpolicies"],
])("nor for those of %s, where they are served", (group, plural) => {
  const row = { group, plural, kind: "", namespaced: true, versions: [], verbs: [], shortNames: [], categories: [] };
  const options = { files: { "cluster/discovery.json": JSON.stringify([row]) } };
  expect([open([], options), open([noEgress], options)]).toEqual([DOUBTFUL, DOUBTFUL]);
});

it("lists the policies that isolate a pod", () => {
  const both = cilium({ egress: [{}], ingress: [{}], enableDefaultDeny: { ingress: false } });
  const snapshot = snapshotOf([noEgress, both, networkPolicy({}, "apps/closed")]);
  expect(policiesSelecting(snapshot, from, "egress")).toEqual([noEgress, both]);
  expect(policiesSelecting(snapshot, from, "ingress")).toEqual([]);
  expect(policiesSelecting(snapshot, { ...from, hostNetwork: true }, "egress")).toEqual([]);
});

it("gives a verdict and a reason whatever a policy holds", () => {
  const fields = `to from ports port endPort protocol protocols ipBlock cidr except podSelector namespaceSelector matchLabels
    matchExpressions toPorts toEndpoints toEntities toCIDR toCIDRSet toFQDNs toServices toRequires matchPattern rules dns
    http destination source nets notNets selector services serviceAccounts networks nodes pods namespaces portRange`;
  const words = fc.constantFrom("0.0.0.0/0", "::/200", "1.2.3", "*", "all()", "(", "world", "TCP", "1:", "constructor");
  const { map } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(words, fc.integer(), fc.constant(null)),
      tie("map"),
      fc.array(tie("value"), { maxLength: 2 }),
    ),
    map: fc.dictionary(fc.constantFrom(...fields.split(/\s+/)), tie("value"), { maxKeys: 6 }),
  }));
  const kinds = fc.constantFrom(
    ["networking.k8s.io/v1", "NetworkPolicy", "flux-system/p"],
    ["cilium.io/v2", "CiliumNetworkPolicy", "flux-system/p"],
    ["crd.projectcalico.org/v1", "GlobalNetworkPolicy", "p"],
    ["policy.networking.k8s.io/v1alpha1", "AdminNetworkPolicy", "p"],
  );
  fc.assert(
    fc.property(
      kinds,
      map,
      fc.constantFrom("Allow", "Deny", "Pass"),
      fc.constantFrom("dns", "source", "api", "github"),
      (kind, fields, action, flow) => {
        const rules = [{ action, ...fields }, null];
        const spec = { endpointSelector: {}, subject: { namespaces: {} }, egress: rules, ingress: rules };
        expect(judge([object(...kind, { spec })], flow).reason).not.toMatch(/undefined|false|\[object/);
      },
    ),
    { seed: 20260302, numRuns: 1000 },
  );
});
