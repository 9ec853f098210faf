import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { runCli } from "../support/cli.ts";
import { collected, served } from "../support/collected.ts";
import { EMPTY_REPORT, ended, podApi, probed } from "./staging.ts";

const RUNNING = { containerStatuses: [{ name: "probe", state: { running: {} } }] };

it("writes nothing unless asked to", async () => {
  const { server, files } = await collected("{}");
  expect(server.writes).toEqual([]);
  expect(files.has("probe/results.json")).toBe(false);
});

it("stores what the pod reports, and removes it", async () => {
  const { files, gaps, created, live, standing } = await probed(
    {},
    { status: ended(`resolve 0 timeout \n${EMPTY_REPORT}`) },
  );
  const subject = { nodeName: "node-a", namespace: "flux-system", name: "source-controller" };
  expect(JSON.parse(files.get("probe/results.json"))).toEqual([
    { ...subject, check: "resolv.conf", target: "dns", host: "", outcome: "ok", detail: "nameserver 10.96.0.10\n" },
    {
      ...subject,
      check: "resolve",
      target: "api",
      host: "kubernetes.default.svc.cluster.local",
      server: "10.96.0.10",
      outcome: "timeout",
    },
  ]);
  expect([gaps.length, created.length, live.size, standing.size]).toEqual([0, 1, 0, 0]);
});

it.each([
  ["it could not be deleted", { refuse: { rehearse: 403 } }, 0, { kind: "forbidden", message: "no rehearse" }],
  ["it is refused", { refuse: { create: 403 } }, 0, { kind: "forbidden", message: "no create" }],
  ["someone deletes it", { refuse: { get: 404 } }, 1, { kind: "absent" }],
  [
    "its node is full",
    { status: { phase: "Failed", reason: "OutOfpods" } },
    1,
    { message: expect.stringContaining("OutOfpods") },
  ],
  [
    "its report breaks off",
    { status: ended("resolver 10.96.0.10\n") },
    1,
    { message: expect.stringContaining("ended before") },
  ],
  ["the deadline comes first", { status: RUNNING, timeoutMs: 5000 }, 1, { kind: "timed-out" }],
])("leaves a gap and no pod when %s", async (_, behaviour, count, gap) => {
  const { gaps, created, live, standing, files } = await probed({}, behaviour);
  expect(gaps).toMatchObject([{ what: "probe", nodeName: "node-a", name: "source-controller", ...gap }]);
  expect([created.length, live.size, standing.size]).toEqual([count, 0, 0]);
  expect(files.has("resources/pods/flux-system.json")).toBe(true);
});

it("deletes a pod whose creation may have gone through", async () => {
  const { server } = await probed({}, { refuse: { create: 504 } });
  expect(server.requests).toContainEqual(expect.stringMatching(/^DELETE .*-probe-\w+\?gracePeriodSeconds=0$/));
});

it("says how to remove a pod that it could not", async () => {
  const { intercept, created } = podApi({ refuse: { delete: 500 } });
  const { kubeconfig } = await served("{}", { intercept });
  const { code, stderr } = await runCli(["collect", "--probe", "--kubeconfig", kubeconfig]);
  expect(code).toBe(0);
  expect(stderr).toContain(`kubectl -n flux-system delete pod ${created[0].metadata.name}\n`);
});

it("names the pod that a second Ctrl-C leaves", async () => {
  const api = podApi({ status: RUNNING, onCreate: () => child.kill("SIGINT") });
  const intercept = (request, response) =>
    request.url.includes("gracePeriodSeconds") ? child.kill("SIGINT") : api.intercept(request, response);
  const { kubeconfig, folder } = await served("{}", { intercept });
  const launcher = fileURLToPath(new URL("../../bin/kubectl-fluxbundle", import.meta.url));
  const flags = ["--probe", "--kubeconfig", kubeconfig, "-o", join(folder, "bundle.tgz")];
  const child = spawn(process.execPath, [launcher, "collect", ...flags], { env: {} });
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect(code).toBe(130);
  expect(stderr).toContain(`kubectl -n flux-system delete pod ${api.created[0].metadata.name}\n`);
});

it.each([
  [["--probe-image", "busybox"], "--probe-image does nothing without --probe"],
  [["--probe", "--probe-image", "busy box"], "--probe-image takes an image's name"],
])("refuses %j", async (flags, message) => {
  expect(await runCli(["collect", ...flags])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
