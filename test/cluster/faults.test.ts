import { describe, expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { apply, collect, getJson, inLab, kubectl, waitUntil } from "./support/index.ts";

const KUBELET = "tcp dport 10250";
const WEBHOOK = "tcp dport 9443";
const GADGETS = "gadgets.lab.fluxcd.io";
const SOURCE_LOG = expect.stringMatching(/^pods\/flux-system\/source-controller.*\/manager\.log$/);

async function collectIndexed(...flags: string[]) {
  const { files, findings } = await collect(flags);
  const index = JSON.parse(files.get("index.json"));
  return {
    index,
    paths: [...files.keys()],
    losses: index.gaps.filter(({ harmless }) => !harmless),
    causes: findings.filter(({ severity }) => severity !== "info").map(({ cause }) => cause),
  };
}

/** Adds a firewall rule inside the lab's own network namespace, until the test ends. */
async function firewall(rule: string) {
  const table = `table inet faults { chain input { type filter hook input priority -10; ${rule}; }; }`;
  expect(await inLab(["nft", table])).toMatchObject({ code: 0, stderr: "" });
  onTestFinished(async () => void (await inLab(["nft", "delete table inet faults"])));
}

async function applyForTest(manifests: string) {
  await apply(manifests);
  onTestFinished(async () => void (await kubectl(["delete", "-f", "-"], { input: manifests })));
}

/** A kind of Flux's whose one object is stored at v1beta1, while v1 is preferred and needs a webhook that is not there. */
async function breakConversion() {
  const schema = "schema: {openAPIV3Schema: {type: object}}";
  await applyForTest(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ${GADGETS}}
spec:
  group: lab.fluxcd.io
  scope: Cluster
  names: {kind: Gadget, plural: gadgets}
  versions: [{name: v1, served: true, storage: false, ${schema}}, {name: v1beta1, served: true, storage: true, ${schema}}]`);
  const gadget = "apiVersion: lab.fluxcd.io/v1beta1\nkind: Gadget\nmetadata: {name: one}";
  await waitUntil("Gadgets are served", () => apply(gadget).then(() => true));
  const convert = (conversion) =>
    kubectl(["patch", "crd", GADGETS, "--type=merge", "-p", JSON.stringify({ spec: { conversion } })]);
  const webhook = { conversionReviewVersions: ["v1"], clientConfig: { url: "https://127.0.0.1:9443/convert" } };
  await convert({ strategy: "Webhook", webhook });
  onTestFinished(async () => void (await convert({ strategy: "None", webhook: null })));
  await waitUntil("conversion fails", async () =>
    (await inLab(["kubectl", "get", "--raw", "/apis/lab.fluxcd.io/v1/gadgets"])).stderr.includes("conversion webhook"),
  );
}

it("a dead aggregated API is one gap and a finding", async () => {
  const name = "v1.dead.example.com";
  await applyForTest(`
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: ${name}}
spec: {group: dead.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 100, insecureSkipTLSVerify: true,
  service: {namespace: default, name: gone}}`);
  await kubectl(["wait", `apiservice/${name}`, "--for=condition=Available=false"]);
  // Discovery follows a moment later, and kubectl does not show when.
  const { losses, causes, paths } = await waitUntil("discovery is stale", async () => {
    const bundle = await collectIndexed();
    return bundle.losses.length > 0 && bundle;
  });

  expect(losses).toMatchObject([{ what: "discovery", name: "dead.example.com/v1" }]);
  expect(causes).toEqual(["api-discovery"]);
  expect(paths).toContainEqual(SOURCE_LOG);
});

describe("a conversion webhook", () => {
  it("that is down costs nothing where another version is served, and is a finding", async () => {
    await breakConversion();
    const { index, losses, causes, paths } = await collectIndexed();

    expect(paths).toContain(`resources/${GADGETS}/_cluster.json`);
    expect(index.gaps).toContainEqual(expect.objectContaining({ what: GADGETS, status: 500, harmless: true }));
    expect([losses, causes]).toEqual([[], ["admission"]]);
  });

  it("that is silent does not keep the rest from a short --timeout", async () => {
    await breakConversion();
    await firewall(`${WEBHOOK} drop`);
    const { index, losses, paths } = await collectIndexed("--timeout", "10s");

    expect(index.partial).toBe("deadline");
    expect(losses).toContainEqual(expect.objectContaining({ what: GADGETS, kind: "timed-out" }));
    expect(losses.length).toBeLessThan(5);
    expect(paths).toEqual(
      expect.arrayContaining([
        SOURCE_LOG,
        "resources/events/flux-system.json",
        "resources/configmaps/kube-system.json",
      ]),
    );
  });
});

describe("a kubelet", () => {
  it("that refuses is a gap for each log, and a finding", async () => {
    await firewall(`${KUBELET} reject with tcp reset`);
    const { losses, causes } = await collectIndexed();

    expect(new Set(losses.map(({ what, nodeName }) => `${what} on ${nodeName}`))).toEqual(new Set(["logs on lab"]));
    expect(losses).toContainEqual(expect.objectContaining({ message: expect.stringContaining("connection refused") }));
    expect(causes).toEqual(["kubelet-unreachable"]);
  });

  it("whose packets are dropped is asked once, and even with a silent webhook collect ends within 60 s", async () => {
    await breakConversion();
    await firewall(`${KUBELET} drop; ${WEBHOOK} drop`);
    const { index, losses, causes, paths } = await collectIndexed("--timeout", "60s");

    expect(index.partial).toBeUndefined();
    expect(new Set(losses.map(({ what }) => what))).toEqual(new Set(["logs"]));
    expect(losses.filter(({ kind }) => kind !== "not-asked")).toMatchObject([{ nodeName: "lab" }]);
    expect(paths).toContain(`resources/${GADGETS}/_cluster.json`);
    expect(causes.toSorted()).toEqual(["admission", "kubelet-unreachable"]);
  });
});

it("pods that are cut off from the API server are the root cause", async () => {
  const inFlux = (...args: string[]) => kubectl(["-n", "flux-system", ...args]);
  onTestFinished(async () => {
    await inFlux("delete", "pods", "--all", "--now");
    await inFlux("wait", "pods", "--all", "--for=condition=Ready", "--timeout=120s");
    await inFlux("wait", "deployments", "--all", "--for=condition=Available", "--timeout=120s");
  });
  const port = await kubectl(["get", "endpointslice", "kubernetes", "-o", "jsonpath={.ports[0].port}"]);
  await firewall(`iifname "cni0" tcp dport ${port} ct state new drop`);
  await inFlux("delete", "pods", "--all", "--now");
  await waitUntil("the liveness probes have killed the controllers", async () => {
    const { items } = await getJson(["-n", "flux-system", "pods"]);
    return items.length > 0 && items.every(({ status }) => status.containerStatuses?.[0].restartCount > 0);
  });
  const { losses, causes } = await collectIndexed();

  expect([losses, causes[0]]).toEqual([[], "api-unreachable"]);
});

it("a full disk is one message, and leaves no file", async () => {
  const script = `mount -t tmpfs -o size=8k tmpfs "$0" && kubectl fluxbundle collect -o "$0/b.tgz"; echo "exit $?"; ls -A "$0"`;
  const { stdout, stderr } = await inLab(["unshare", "--mount", "sh", "-c", script, scratchFolder()]);

  expect(stdout).toBe("exit 1\n");
  expect(stderr).toMatch(/\nerror: Cannot write .*b\.tgz: .*Free some space.*\n$/);
});
