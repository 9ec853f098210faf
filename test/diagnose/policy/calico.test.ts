import { expect, it } from "vitest";
import { calicoSelects } from "../../../src/diagnose/policy/calico-selector.ts";
import { ALL, networkPolicy, object, open } from "./cluster.ts";

const local = (spec, name = "policy") =>
  object("crd.projectcalico.org/v1", "NetworkPolicy", `flux-system/${name}`, { spec });
const global = (spec) => object("crd.projectcalico.org/v1", "GlobalNetworkPolicy", "global", { spec });
const [allow, deny, pass] = ["Allow", "Deny", "Pass"].map((action) => ({ egress: [{ action }] }));
const https = networkPolicy({ policyTypes: ["Egress"], egress: [{ ports: [{ port: 443 }] }] });

it.each([
  ["", true],
  ["all()", true],
  ["global()", false],
  ["app=='web'", true],
  ['app != "web"', false],
  ["absent != 'x'", true],
  ["has(a.io/b) && !has(absent)", true],
  ["app in {'db', 'web'}", true],
  ["app not in {'db', 'web',}", false],
  ["app in {}", false],
  ["app starts with 'w' && app ends with 'b' && app contains 'e'", true],
  ["absent contains ''", false],
  ["all() || all() && !all()", true],
  ["(all() || all()) && !all()", false],
  ["!(app == 'a && b')", true],
  ["has(constructor)", false],
])("the selector %s is %s", (selector, expected) =>
  expect(calicoSelects(selector, { known: { app: "web", "a.io/b": "" } })).toBe(expected),
);

it.each(["app = 'web'", "app == web", "(all()", "all() all()", "app in {'a'", "any()", "(".repeat(99_999)])(
  "does not guess at a broken selector (%#)",
  (selector) => expect(calicoSelects(selector, { known: {} })).toEqual({ turnsOn: "a selector that cannot be read" }),
);

it.each([
  [{}, ALL],
  [{ protocol: "UDP" }, "dns"],
  [{ notProtocol: 17 }, "source api hostedApi github"],
  [{ ipVersion: 6 }, ""],
  [{ protocol: "TCP", destination: { ports: ["400:500", "http"] } }, "source github"],
  [{ protocol: "TCP", destination: { notPorts: [6443] } }, "source github"],
  [{ destination: { selector: "all()" } }, "source"],
  [{ destination: { selector: "k8s-app == 'kube-dns'" } }, ""],
  [{ destination: { selector: "k8s-app == 'kube-dns'", namespaceSelector: "all()" } }, "dns"],
  [{ destination: { namespaceSelector: "projectcalico.org/name == 'kube-system'" } }, "dns"],
  [{ destination: { notSelector: "has(app)", namespaceSelector: "all()" } }, "dns"],
  [{ destination: { selector: "set == 'vendors'" } }, "api? hostedApi? github?"],
  [{ destination: { nets: ["10.42.0.0/24"] } }, "source"],
  [{ destination: { notNets: ["10.0.0.0/8"] } }, "api hostedApi github"],
  [{ destination: { domains: ["github.com"] } }, "github"],
  [{ destination: { services: { name: "kubernetes", namespace: "default" } } }, "api hostedApi"],
  [{ destination: { services: { name: "kube-dns", namespace: "kube-system" } } }, "dns"],
  [{ source: { serviceAccounts: { names: ["other"] } } }, ""],
  [{ action: "Log" }, ""],
])("the egress rule %j opens: %s", (rule, flows) =>
  expect(open([local({ egress: [{ action: "Allow", ...rule }] })])).toBe(flows),
);

it.each([
  ["a denial before Kubernetes policies", [global({ ...deny, order: 999 }), https], ""],
  ["a denial after them", [global({ ...deny, order: 1001 }), https], "github"],
  ["a denial without an order", [global(deny), https], "github"],
  ["an allowance after them", [global({ ...allow, order: 2000 }), https], ALL],
  ["a pass, which skips the rest of the tier", [global({ ...pass, order: 1 }), https], ALL],
  ["equal orders, by name", [local(deny, "b"), local(allow, "a")], ALL],
  ["types without rules", [global({ types: ["Egress"] })], ""],
  ["no types and no rules", [local({})], "dns api hostedApi github"],
  ["another namespace", [global({ ...deny, namespaceSelector: "tier == 'system'" })], ALL],
  ["the namespace as a label", [global({ ...deny, selector: "projectcalico.org/namespace == 'flux-system'" })], ""],
  ["a policy for hosts", [global({ ...deny, doNotTrack: true })], ALL],
  ["another tier that passes", [global({ ...pass, tier: "security" }), https], "github"],
  [
    "another tier that disagrees",
    [global({ ...allow, tier: "security" }), https],
    "dns? source? api? hostedApi? github",
  ],
  ["the API server's group", [object("projectcalico.org/v3", "GlobalNetworkPolicy", "g", { spec: deny })], ""],
])("%s", (_, objects, flows) => expect(open(objects)).toBe(flows));
