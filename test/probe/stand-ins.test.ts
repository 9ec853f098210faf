import { expect, it } from "vitest";
import { checksIn, object, probed } from "./staging.ts";

const policy = (spec) => object("networking.k8s.io/v1", "NetworkPolicy", "extra", { podSelector: {}, ...spec });
const app = (name) => ({ matchLabels: { app: name } });
const cilium = (spec) => ({
  kinds: [{ apiVersion: "cilium.io/v2", kind: "CiliumNetworkPolicy" }],
  objects: [object("cilium.io/v2", "CiliumNetworkPolicy", "extra", spec)],
});
const helm = (workload) => ({ workloads: { "flux-system/helm-controller": workload } });
const eagerService = (selector) => object("v1", "Service", "peers", { selector, publishNotReadyAddresses: true });

it.each([
  ["Flux's own policies", {}, ["source"]],
  ["a second node", helm({ node: "node-b" }), ["helm", "source"]],
  ["another resolver", helm({ podSpec: { dnsPolicy: "Default" } }), ["helm", "source"]],
  [
    "an egress policy for one",
    { objects: [policy({ podSelector: app("helm-controller"), policyTypes: ["Egress"] })] },
    ["helm", "source"],
  ],
  [
    "an ingress rule that admits one",
    { objects: [policy({ ingress: [{ from: [{ podSelector: app("helm-controller") }] }] })] },
    ["helm", "source"],
  ],
  ["a Cilium policy for one", cilium({ endpointSelector: app("helm-controller") }), ["helm", "source"]],
  ["a Cilium policy for another application", cilium({ endpointSelector: app("shop") }), ["source"]],
  [
    "unreadable policies",
    { faults: [{ path: "networkpolicies", status: 403, message: "no" }] },
    ["helm", "kustomize", "notification", "source"],
  ],
  ["a Service that takes one's unready pods", { objects: [eagerService({ app: "source-controller" })] }, ["kustomize"]],
])("with %s, stands in for the right controllers", async (_, incident, expected) => {
  const { created } = await probed(incident);
  expect(created.map(({ metadata }) => metadata.labels.app.replace("-controller", "")).sort()).toEqual(expected);
});

it.each([
  [
    "a Service takes unready pods",
    { objects: [eagerService({ "app.kubernetes.io/part-of": "flux" })] },
    /peers has publishNotReadyAddresses/,
  ],
  [
    "Services cannot be listed",
    { faults: [{ path: "/services$", status: 403, message: "no" }] },
    /could not be listed/,
  ],
  ["Flux is not installed", { base: "bare" }, /no controller's pod/],
])("starts no pod where %s", async (_, incident, reason) => {
  const { gaps, server } = await probed(incident);
  expect(server.writes).toEqual([]);
  expect(gaps).toMatchObject([{ kind: "not-asked", message: expect.stringMatching(reason) }]);
});

it("does not pass the pods' network off as the host's", async () => {
  const { gaps, created } = await probed(helm({ podSpec: { hostNetwork: true } }));
  expect(created).toHaveLength(1);
  expect(gaps).toMatchObject([{ name: "helm-controller", message: expect.stringContaining("host's network") }]);
});

it("starts at most 12 pods, and says so", async () => {
  const shards = Array.from({ length: 14 }, (_, at) => [
    `flux-system/source-controller-${at}`,
    { image: "ghcr.io/fluxcd/source-controller:v1.8.5", pod: { spec: { nodeName: `node-${at}` } } },
  ]);
  const { created, cuts } = await probed({ workloads: Object.fromEntries(shards) });
  expect(created).toHaveLength(12);
  expect(cuts).toContain("12 of the 15 pods");
});

it("takes from the controller's pod what governs the network, and nothing that grants or mounts", async () => {
  const network = {
    dnsConfig: { options: [{ name: "ndots", value: "1" }] },
    tolerations: [{ operator: "Exists" }],
    imagePullSecrets: [{ name: "mirror" }],
  };
  const podSpec = {
    ...network,
    priorityClassName: "system-cluster-critical",
    securityContext: { runAsUser: 1_000_650_000 },
    volumes: [{ name: "keys", secret: { secretName: "keys" } }],
  };
  const { created } = await probed(
    helm({ node: "node-b", podSpec, labels: { "azure.workload.identity/use": "true" } }),
  );
  const pod = created.find(({ spec }) => spec.nodeName === "node-b");

  expect(pod.spec).toMatchObject({
    ...network,
    serviceAccountName: "helm-controller",
    automountServiceAccountToken: false,
    securityContext: { runAsUser: 1_000_650_000 },
    containers: [{ image: "ghcr.io/fluxcd/helm-controller:v1.5.5" }],
  });
  expect(JSON.stringify(pod)).not.toMatch(/priorityClassName|volume|pod-template-hash|azure/);
  expect(pod.metadata.ownerReferences).toMatchObject([{ kind: "Pod", uid: expect.any(String), controller: true }]);
  expect(checksIn(pod).join()).not.toContain("github.com");
});
