import { describe, expect, it } from "vitest";
import { controllersIn, fluxVersionOf, watches } from "../../src/flux/controllers.ts";
import { parseAddress, proxyOf } from "../../src/flux/endpoints.ts";

const deployment = (namespace: string, name: string, ...containers: object[]) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { namespace, name },
  spec: { template: { spec: { containers } } },
});
const controller = (container: object) =>
  controllersIn(
    deployment("gitops", "kc", { name: "manager", image: "ghcr.io/fluxcd/kustomize-controller:v1.4.0", ...container }),
  )[0];

describe("recognising controllers", () => {
  it.each([
    [
      "a mirrored image",
      deployment("ops", "a", {
        image: "mirror.example.com/source-controller@sha256:00",
        args: ["--watch-all-namespaces"],
      }),
      ["source-controller"],
    ],
    [
      "a renamed image",
      deployment("flux-system", "helm-controller-shard1", { name: "manager", image: "mirror.example.com/hc:1" }),
      ["helm-controller"],
    ],
    [
      "all in one pod",
      deployment("flux-system", "flux", { image: "fluxcd/source-controller" }, { image: "fluxcd/helm-controller" }),
      ["source-controller", "helm-controller"],
    ],
    [
      "the AKS agent beside its sidecar",
      deployment(
        "flux-system",
        "fluxconfig-agent",
        { name: "fluxconfig-agent", image: "mcr.microsoft.com/azurek8sflux/fluxconfig-agent:1" },
        { name: "fluent-bit", image: "mcr.microsoft.com/azurek8sflux/fluent-bit:1" },
      ),
      ["fluxconfig-agent"],
    ],
    [
      "Flux v1 under another name",
      deployment("ops", "sync", { image: "mirror.example.com/fluxd:1", args: ["--git-url=git@a:b"] }),
      ["flux"],
    ],
    [
      "Rancher's helm-controller",
      deployment("kube-system", "helm-controller", { image: "rancher/helm-controller:v0.16" }),
      [],
    ],
    ["InfluxDB", deployment("influx", "influxdb", { image: "influxdb:2" }), []],
    [
      "a job with the flux command",
      deployment("flux-system", "check", { image: "ghcr.io/fluxcd/flux-cli:v2.8.8" }),
      [],
    ],
  ])("%s", (_, workload, components) => {
    expect(controllersIn(workload).map(({ component }) => component)).toEqual(components);
  });

  it("reads flags in each form, with variables filled in", () => {
    const env = [{ name: "NS", valueFrom: { fieldRef: { fieldPath: "metadata.namespace" } } }];
    const { flags } = controller({ env, args: ["--a=$(NS).svc", "--b", "2", "--c", "--d=$(UNSET)"] });

    expect(Object.fromEntries(flags)).toEqual({ a: "gitops.svc", b: "2", c: "true", d: "$(UNSET)" });
  });

  it("tells the Flux release from a controller's version", () => {
    expect(fluxVersionOf([controller({})])).toBe("v2.4");
  });

  it.each([
    ["--watch-all-namespaces=false", "gitops", {}, true],
    ["--watch-all-namespaces=false", "shop", {}, false],
    ["--watch-label-selector=!shard", "shop", { shard: "a" }, false],
    ["--watch-label-selector=shard in (a, b),tier!=test", "shop", { shard: "b" }, true],
    ["--watch-label-selector=shard notin (a)", "shop", {}, true],
  ])("with %s, an object in %s labelled %j is watched: %s", (flag, namespace, labels, isWatched) => {
    expect(
      watches(controller({ args: [flag] }), {
        apiVersion: "v1",
        kind: "Kustomization",
        metadata: { namespace, name: "a", labels },
      }),
    ).toBe(isWatched);
  });
});

describe("addresses", () => {
  it.each([
    ["git@github.com:example/fleet", "github.com", 22],
    ["ssh://git@git.example.com:2222/a", "git.example.com", 2222],
    ["https://bot:[REDACTED-1]@Git.Example.com/a", "git.example.com", 443],
    ["http://[fd00::1]:3000/a", "fd00::1", 3000],
    ["s3.example.com", "s3.example.com", 443],
  ])("%s is %s, port %d", (text, host, port) => {
    expect(parseAddress(text)).toMatchObject({ host, port });
  });

  it("prefers upper-case proxy variables, as Go does", () => {
    const env = Object.entries({ https_proxy: "a:1", HTTPS_PROXY: "b:2", no_proxy: ".svc" }).map(([name, value]) => ({
      name,
      value,
    }));

    expect(proxyOf(controller({ env }), "https")).toMatchObject({
      address: { host: "b", port: 2 },
      noProxyVariable: "no_proxy",
      noProxy: ".svc",
    });
    expect(proxyOf(controller({ env }), "http")).toBeUndefined();
  });
});
