import { expect, it } from "vitest";
import { awaitedIn, configurationOf, inventoryOf } from "../../src/flux/references.ts";
import { keyOf } from "../../src/kube/objects.ts";

const object = (fields: object) => ({
  apiVersion: "helm.toolkit.fluxcd.io/v2",
  kind: "HelmRelease",
  metadata: { namespace: "shop", name: "web" },
  ...fields,
});

it("finds configuration at any depth, but not in the user's own values", () => {
  const spec = {
    serviceAccountName: "deployer",
    kubeConfig: { secretRef: { name: "remote" } },
    chart: { spec: { verify: { secretRef: { name: "cosign" } } } },
    valuesFrom: [{ kind: "ConfigMap", name: "defaults" }],
    values: { secretRef: { name: "the-chart's-own" } },
  };

  expect(configurationOf(object({ spec })).map(keyOf)).toEqual([
    "ServiceAccount/shop/deployer",
    "Secret/shop/remote",
    "Secret/shop/cosign",
    "ConfigMap/shop/defaults",
  ]);
});

it("reads an inventory's ids", () => {
  const entries = ["shop_web__Service", "_system__view_rbac.authorization.k8s.io_ClusterRole"].map((id) => ({ id }));

  expect(inventoryOf(object({ status: { inventory: { entries } } })).map(keyOf)).toEqual([
    "Service/shop/web",
    "ClusterRole/system:view",
  ]);
});

it.each([
  [
    "timeout waiting for: [Deployment/shop/web status: 'InProgress', ClusterIssuer/le status: 'NotFound']",
    ["Deployment/shop/web", "ClusterIssuer/le"],
  ],
  ["Health check failed for [Deployment 'shop/web' (status 'InProgress')]", ["Deployment/shop/web"]],
  ["Deployment is not ready: shop/web. 0 out of 1 expected pods are ready", ["Deployment/shop/web"]],
  ["Deployment/shop/web dry-run failed", []],
])("names what is waited for in: %s", (message, keys) => {
  expect(awaitedIn(message).map(keyOf)).toEqual(keys);
});
