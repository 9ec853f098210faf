import { expect, it } from "vitest";
import { ALL, networkPolicy, object, open } from "./cluster.ts";

const policy = (kind, spec) =>
  object("policy.networking.k8s.io/v1alpha1", kind, `p${spec.priority}`, {
    spec: { subject: { namespaces: {} }, ...spec },
  });
const all = (action, more = {}) => ({ egress: [{ action, to: [{ networks: ["0.0.0.0/0"] }], ...more }] });
const admin = (spec, priority = 10) => policy("AdminNetworkPolicy", { priority, ...spec });
const baseline = (spec) => policy("BaselineAdminNetworkPolicy", spec);
const cluster = (tier, spec) => policy("ClusterNetworkPolicy", { tier, ...spec });
const https = networkPolicy({ policyTypes: ["Egress"], egress: [{ ports: [{ port: 443 }] }] });
const dnsPods = { namespaceSelector: {}, podSelector: { matchLabels: { "k8s-app": "kube-dns" } } };

it.each([
  [{ to: [{ namespaces: { matchLabels: { team: "platform" } } }] }, "source"],
  [{ to: [{ pods: dnsPods }] }, "dns"],
  [{ to: [{ nodes: {} }] }, "api"],
  [{ to: [{ domainNames: ["*.com"] }] }, "github"],
  [{ ports: [{ portNumber: { protocol: "UDP", port: 53 } }, { namedPort: "http" }] }, "dns source"],
  [{ ports: [{ portRange: { start: 1, end: 1024 } }] }, "github"],
  [{ protocols: [{ udp: { destinationPort: { number: 53 } } }, { destinationNamedPort: "http" }] }, "dns source"],
  [{ protocols: [{ tcp: { destinationPort: { range: { start: 1, end: 1024 } } } }] }, "github"],
])("the rule %j opens: %s", (rule, flows) =>
  expect(open([admin(all("Allow", rule)), baseline(all("Deny"))])).toBe(flows),
);

it.each([
  ["a denial overrules a NetworkPolicy", [admin(all("Deny")), https], ""],
  ["so does an allowance", [admin(all("Allow")), https], ALL],
  ["the lower priority goes first", [admin(all("Deny"), 10), admin(all("Pass"), 9), https], "github"],
  ["a NetworkPolicy overrules the baseline", [baseline(all("Deny")), https], "github"],
  ["a pass reaches the baseline", [admin(all("Pass")), baseline(all("Deny"))], ""],
  ["another subject", [admin({ ...all("Deny"), subject: { pods: dnsPods } })], ALL],
  ["ingress", [admin({ ingress: [{ action: "Deny", from: [{ namespaces: {} }] }] })], "api hostedApi github"],
  ["a ClusterNetworkPolicy's tier", [cluster("Baseline", all("Deny")), https], "github"],
  ["its word for allowing", [cluster("Admin", all("Accept")), https], ALL],
  [
    "a doubtful pass",
    [admin(all("Pass", { to: [{ networks: ["140.82.0.0/16"] }] }), 1), admin(all("Deny"))],
    "github?",
  ],
])("%s", (_, objects, flows) => expect(open(objects)).toBe(flows));
