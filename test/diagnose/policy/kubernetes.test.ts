import { expect, it } from "vitest";
import { ALL, apiAt, from, judge, networkPolicy, open, outside } from "./cluster.ts";

const egress = (...rules) => networkPolicy({ policyTypes: ["Egress"], egress: rules });
const block = (cidr, ...except) => ({ to: [{ ipBlock: { cidr, except } }] });
const dnsPods = { matchLabels: { "k8s-app": "kube-dns" } };
const PRIVATE = ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"];

it.each([
  [{}, ALL],
  [{ to: [], ports: [] }, ALL],
  [{ to: [{ podSelector: {} }] }, "source"],
  [{ to: [{ namespaceSelector: {} }] }, "dns source"],
  [{ to: [{ podSelector: dnsPods }] }, ""],
  [{ to: [{ namespaceSelector: {}, podSelector: dnsPods }] }, "dns"],
  [{ to: [{ namespaceSelector: { matchLabels: { tier: "system" } } }, { podSelector: {} }] }, "dns source"],
  [{ to: [{ namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": "kube-system" } } }] }, "dns"],
  [{ to: [{ namespaceSelector: { matchLabels: { name: "kube-system" } } }] }, ""],
  [{ to: [{ namespaceSelector: { matchExpressions: [{ key: "tier", operator: "DoesNotExist" }] } }] }, "source"],
  [{ ports: [{ port: 53 }] }, ""],
  [{ ports: [{ protocol: "UDP" }] }, "dns"],
  [{ ports: [{ port: 443 }] }, "github"],
  [{ ports: [{ port: "http" }] }, "source"],
  [{ ports: [{ port: 444, endPort: 6443 }] }, "api hostedApi"],
  [block("0.0.0.0/0"), ALL],
  [block("::/0"), ""],
  [block("0.0.0.0/0", ...PRIVATE), "hostedApi github"],
  [block("10.0.0.0/8", "10.42.1.0/24"), "source"],
  [block("140.82.112.0/20"), "github?"],
  [block("not a range"), ""],
])("the egress rule %j opens: %s", (rule, flows) => expect(open([egress(rule)])).toBe(flows));

it.each([
  [{}, "dns api hostedApi github"],
  [{ egress: [] }, "dns api hostedApi github"],
  [{ egress: [{ ports: [{ port: 443 }, { port: 9090 }] }] }, "github"],
  [{ policyTypes: ["Ingress"], ingress: [{ from: [{ podSelector: {} }] }], egress: [block("1.1.1.1/32")] }, ALL],
  [{ policyTypes: ["Egress"] }, ""],
  [{ policyTypes: ["Egress"], podSelector: { matchLabels: { app: "other" } } }, ALL],
])("the spec %j leaves open: %s", (spec, flows) => expect(open([networkPolicy(spec)])).toBe(flows));

it.each([
  [block("0.0.0.0/0", ...PRIVATE, "169.254.169.254/32"), outside("git.example.com"), "allowed"],
  [block("0.0.0.0/0", ...PRIVATE), outside("git.corp.internal"), "unknown"],
  [block("0.0.0.0/0", ...PRIVATE), outside("git.example.com", "10.1.1.1"), "blocked"],
  [block("0.0.0.0/0", ...PRIVATE), outside("192.168.1.4"), "blocked"],
  [block("0.0.0.0/0", "140.82.112.0/20"), outside("github.com"), "unknown"],
  [block("10.0.0.0/8"), outside("git.example.com"), "unknown"],
  [block("169.254.20.10/32"), outside("git.example.com"), "blocked"],
  [block("2001:db8::/32"), outside("[2001:db8::1]"), "allowed"],
  [block("172.18.0.2/32"), apiAt("172.18.0.2", "172.18.0.3"), "unknown"],
  [block("172.18.0.2/32"), apiAt(), "unknown"],
  [block("0.0.0.0/0"), apiAt(), "allowed"],
])("%j for %j is %s", (rule, flow, verdict) => expect(judge([egress(rule)], flow).verdict).toBe(verdict));

it("adds policies up, within their namespace", () => {
  const more = (path) => networkPolicy({ policyTypes: ["Egress"], egress: [{ ports: [{ port: 443 }] }] }, path);
  expect(open([egress(), more("flux-system/more")])).toBe("github");
  expect(open([egress(), more("apps/more")])).toBe("");
});

it("leaves pods on the host's network alone, and selects none as a peer", () => {
  const onHost = { ...from, hostNetwork: true };
  expect(judge([egress()], { ...outside("github.com"), from: onHost }).verdict).toBe("allowed");
  expect(judge([networkPolicy({})], { ...apiAt(), to: onHost }).verdict).toBe("allowed");
  expect(judge([egress({ to: [{ podSelector: {} }] })], { ...apiAt(), to: onHost }).verdict).toBe("blocked");
  expect(judge([networkPolicy({})], { ...apiAt(), from: onHost, to: from }).verdict).toBe("unknown");
});

it.each([
  [{ team: "a" }, "unknown"],
  [{ "kubernetes.io/metadata.name": "unseen" }, "allowed"],
  [{ "kubernetes.io/metadata.name": "other", team: "a" }, "blocked"],
])("knows only the name of a namespace that is not in the bundle: %j is %s", (matchLabels, verdict) => {
  const flow = { ...apiAt(), to: { ...from, namespace: "unseen" } };
  expect(judge([egress({ to: [{ namespaceSelector: { matchLabels } }] })], flow).verdict).toBe(verdict);
});
