import { expect, it } from "vitest";
import { matchesHost } from "../../../src/diagnose/policy/host-pattern.ts";
import { ALL, networkPolicy, object, open } from "./cluster.ts";

const cnp = (spec, name = "policy") =>
  object("cilium.io/v2", "CiliumNetworkPolicy", `flux-system/${name}`, { spec: { endpointSelector: {}, ...spec } });
const ccnp = (...specs) => object("cilium.io/v2", "CiliumClusterwideNetworkPolicy", "wide", { specs });
const config = (data) => object("v1", "ConfigMap", "kube-system/cilium-config", { data });
const labelled = (matchLabels) => ({ toEndpoints: [{ matchLabels }] });
const port = (number, more = {}) => ({ toPorts: [{ ports: [{ port: number }], ...more }] });
const lookups = (matchPattern) => port("53", { rules: { dns: [{ matchPattern }] } });

it.each([
  [{}, ""],
  [{ toEndpoints: [{}] }, "source"],
  [{ toEndpoints: [], ...port("53") }, ""],
  [labelled({ "k8s-app": "kube-dns" }), ""],
  [labelled({ "k8s:io.kubernetes.pod.namespace": "kube-system", "k8s:k8s-app": "kube-dns" }), "dns"],
  [labelled({ "io.cilium.k8s.namespace.labels.tier": "system" }), "dns"],
  [labelled({ "any:app": "source-controller" }), "source"],
  [labelled({ "io.cilium.k8s.policy.serviceaccount": "x" }), "source?"],
  [labelled({ "reserved:kube-apiserver": "" }), "api hostedApi"],
  [{ toEntities: ["all"] }, ALL],
  [{ toEntities: ["world"] }, "hostedApi github"],
  [{ toEntities: ["cluster"] }, "dns source api hostedApi"],
  [{ toEntities: ["kube-apiserver"] }, "api hostedApi"],
  [{ toEntities: ["kube-apiserver"], ...port("443") }, ""],
  [{ toEntities: ["host"] }, "api?"],
  [{ toEntities: ["host", "remote-node"] }, "api"],
  [{ toCIDR: ["0.0.0.0/0"] }, "hostedApi github"],
  [{ toCIDRSet: [{ cidr: "0.0.0.0/0", except: ["203.0.113.0/24"] }] }, "github?"],
  [{ toCIDRSet: [{ cidrGroupRef: "vendors" }] }, "hostedApi? github?"],
  [{ toServices: [{ k8sService: { serviceName: "kube-dns", namespace: "kube-system" } }] }, "dns"],
  [{ toServices: [{ k8sService: { serviceName: "kubernetes", namespace: "default" } }] }, "hostedApi"],
  [port("53"), "dns"],
  [port("0"), ALL],
  [port("http"), "source"],
  [{ toPorts: [{ ports: [{ port: "1", endPort: 1024, protocol: "TCP" }] }] }, "github"],
  [port("9090", { rules: { http: [{ method: "GET" }] } }), "source?"],
  [port("443", { serverNames: ["gitlab.com"] }), ""],
  [{ toEntities: ["all"], icmps: [{ fields: [{ type: 8 }] }] }, ""],
])("the egress rule %j opens: %s", (rule, flows) => expect(open([cnp({ egress: [rule] })])).toBe(flows));

const github = cnp({ egress: [{ toFQDNs: [{ matchName: "GitHub.com." }] }] });
const anywhere = networkPolicy({ policyTypes: ["Egress"], egress: [{ to: [{ ipBlock: { cidr: "0.0.0.0/0" } }] }] });
const noWorld = { egressDeny: [{ toEntities: ["world"] }] };
const inCluster = { endpointSelector: {}, egress: [{ toEndpoints: [{}] }] };

it.each([
  ["a name without a DNS rule", [github], ""],
  ["a name with a DNS rule elsewhere", [github, cnp({ egress: [lookups("*")] }, "dns")], "dns github"],
  ["a name whose lookup is not let through", [github, cnp({ egress: [lookups("*.github.com")] }, "dns")], "dns"],
  ["a deny rule, which isolates", [cnp(noWorld)], ""],
  ["a deny rule alone", [cnp({ ...noWorld, enableDefaultDeny: { egress: false } })], "dns source api"],
  ["a deny rule over an allow rule", [cnp(noWorld), networkPolicy({ egress: [{}], ingress: [{}] })], "dns source api"],
  ["an empty list", [cnp({ egress: [] })], ALL],
  ["ingress from the world only", [cnp({ ingress: [{ fromEntities: ["world"] }] })], "dns api hostedApi github"],
  ["ingress from the namespace", [cnp({ ingress: [{ fromEndpoints: [{}] }] })], ALL],
  [
    "a requirement",
    [cnp({ egress: [{ toEntities: ["cluster"] }, { toRequires: [{ matchLabels: { app: "source-controller" } }] }] })],
    "dns? source api hostedApi",
  ],
  ["cluster-wide specs", [ccnp(inCluster, { endpointSelector: {}, egress: [port("443")] })], "dns source github"],
  ["a policy for nodes", [ccnp({ nodeSelector: {}, egress: [{}] })], ALL],
  ["an ipBlock", [config({}), anywhere], "hostedApi github"],
  [
    "an ipBlock that may match nodes",
    [config({ "policy-cidr-match-mode": "nodes" }), anywhere],
    "api hostedApi github",
  ],
  ["enforcement off", [config({ "enable-policy": "never" }), github], ALL],
  ["audit mode", [config({ "policy-audit-mode": "true" }), github], ALL],
  ["enforcement always", [config({ "enable-policy": "always" })], ""],
])("%s", (_, objects, flows) => expect(open(objects)).toBe(flows));

it("cannot place the API server without the nodes", () => {
  const index = { coverage: { nodes: { listed: [], keptAll: false } } };
  expect(open([config({}), anywhere], { index })).toBe("hostedApi? github");
});

it.each([
  ["*", "a.b.c", true],
  ["*.github.com", "api.github.com", true],
  ["*.github.com", "github.com", false],
  ["*.github.com", "a.b.github.com", false],
  ["**.github.com", "a.b.github.com", true],
  ["**.github.com", "github.com", false],
  ["*hub.com", "github.com", true],
  ["g*t*b.com", "github.com", true],
  ["ab*ba.com", "aba.com", false],
])("the pattern %s for %s is %s", (pattern, host, expected) => expect(matchesHost(pattern, host)).toBe(expected));
