import { expect, it } from "vitest";
import { checksIn, gitRepository, object, probed } from "./staging.ts";

const sourceController = (workload) => ({ workloads: { "flux-system/source-controller": workload } });
const withSource = (...source) => ({ objects: [gitRepository("extra", ...source)] });

async function planFor(incident) {
  const { created, cuts } = await probed(incident);
  const checks = checksIn(created[0]).filter((check) => !/^@|-controller\.|:53$/.test(check));
  return { checks, cuts, pod: JSON.stringify(created[0]) };
}

it("asks the pod's resolver and each DNS pod, and dials Services by their addresses", async () => {
  const { created } = await probed();
  expect(checksIn(created[0]).map((check) => check.replace(/10\.244\.[\d.]+:/, "pod:"))).toEqual([
    "@name",
    "@name pod:53",
    "github.com pod:53",
    "@name pod:53",
    "github.com pod:53",
    "@address 443",
    "notification-controller.flux-system.svc.cluster.local. 10.96.12.21 80",
    "source-controller.flux-system.svc.cluster.local. 10.96.12.20 80",
    "github.com 22",
  ]);
});

it.each([
  [
    "a proxy",
    {
      ...withSource("https://git.example.com/a"),
      ...sourceController({ env: { HTTPS_PROXY: "http://me:pw@proxy.example.com:3128" } }),
    },
    ["github.com 22", "proxy.example.com 3128"],
  ],
  [
    "an exception to the proxy",
    {
      ...withSource("https://git.example.com/a"),
      ...sourceController({ env: { HTTPS_PROXY: "proxy:3128", NO_PROXY: ".example.com" } }),
    },
    ["git.example.com 443", "github.com 22"],
  ],
  ["an address", withSource("https://[2001:DB8:0::1]:8443/a"), ["2001:db8::1 8443", "github.com 22"]],
  [
    "a host alias",
    sourceController({ podSpec: { hostAliases: [{ ip: "192.0.2.7", hostnames: ["github.com"] }] } }),
    ["192.0.2.7 22"],
  ],
  [
    "a Service",
    withSource("http://kube-dns.kube-system:3000/a"),
    ["github.com 22", "kube-dns.kube-system 10.96.0.10 3000"],
  ],
  [
    "an API server of its own",
    sourceController({ env: { KUBERNETES_SERVICE_HOST: "api.example.com" } }),
    ["api.example.com 443", "github.com 22"],
  ],
  ["a suspended source", withSource("https://git.example.com/a", { suspend: true }), ["github.com 22"]],
  [
    "a notification provider",
    {
      objects: [
        object("notification.toolkit.fluxcd.io/v1beta3", "Provider", "chat", { address: "https://chat.example.com" }),
      ],
    },
    ["github.com 22"],
  ],
])("goes the controller's way with %s", async (_, incident, expected) => {
  expect((await planFor(incident)).checks.sort()).toEqual(expected);
});

it.each([
  [
    "a proxy in a Secret",
    withSource("https://git.example.com/a", { proxySecretRef: { name: "p" } }),
    ["github.com 22"],
    "a Secret names the proxy",
  ],
  [
    "variables from elsewhere",
    sourceController({ container: { envFrom: [{ secretRef: { name: "p" } }] } }),
    [],
    "may give the controller a proxy",
  ],
  ["a slash in a password", withSource("https://plumharbour:77/31@git.example.com/a"), ["github.com 22"], "malformed"],
  ["shell text", withSource("https://a$(id).example.com/a"), ["github.com 22"], "malformed"],
  ["a port that is none", withSource("https://git.example.com:99999/a"), ["github.com 22"], "port is not valid"],
  ["a link-local address", withSource("http://[::ffff:a9fe:707]/a"), ["github.com 22"], "a metadata service"],
  ["an address in disguise", withSource("http://0xa9fe0707/a"), ["github.com 22"], "no valid name"],
  ["the pod itself", withSource("http://localhost:8080/a"), ["github.com 22"], "local"],
])("leaves out a host with %s, and says so", async (_, incident, expected, reason) => {
  const { checks, cuts } = await planFor(incident);
  expect(checks).toEqual(expected);
  expect(cuts).toContain(reason);
});

it("puts nothing of a URL into the pod but its host and port", async () => {
  const { pod } = await planFor(withSource("https://deploy:plum-Harbour@git.example.com/hidden-project?sig=quince"));
  expect(pod).toContain("git.example.com");
  expect(pod).not.toMatch(/deploy:|plum|hidden-project|quince/);
});

it("tries 20 hosts, those of failing sources first", async () => {
  const objects = Array.from({ length: 30 }, (_, at) =>
    gitRepository(
      `r${at + 10}`,
      `https://h${at}.example.com/a`,
      {},
      { status: { conditions: [{ type: "Ready", status: at === 29 ? "False" : "True" }] } },
    ),
  );
  const { checks, cuts } = await planFor({ objects });
  expect(checks).toHaveLength(17);
  expect(checks[0]).toBe("h29.example.com 443");
  expect(cuts).toContain("20 of 34 hosts");
});
