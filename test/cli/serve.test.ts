import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { runCli, scratchFolder } from "../support/cli.ts";
import { snapshotOf } from "../support/snapshot.ts";

const LAUNCHER = fileURLToPath(new URL("../../bin/kubectl-fluxbundle", import.meta.url));
const CLIENT = `
  const { readFileSync, statSync } = require("node:fs");
  const { KUBECONFIG, KUBECACHEDIR } = process.env;
  const folder = require("node:path").dirname(KUBECONFIG);
  const { clusters: [{ cluster }], users: [{ user }] } = JSON.parse(readFileSync(KUBECONFIG));
  const ca = Buffer.from(cluster["certificate-authority-data"], "base64");
  console.log([KUBECONFIG, folder].map((path) => (statSync(path).mode & 0o777).toString(8)).join(" "), KUBECACHEDIR.startsWith(folder));
  require("node:https").get(cluster.server + "/version", { ca, headers: { authorization: "Bearer " + user.token } }, (reply) => reply.pipe(process.stdout));`;

function setUp() {
  const [bundle, TMPDIR] = [scratchFolder(), scratchFolder()];
  const { files } = snapshotOf([], { index: { cluster: { version: "v1.33.4" } } });
  writeFileSync(join(bundle, "index.json"), files.get("index.json"));
  return { bundle, TMPDIR };
}

async function serve(...command) {
  const { bundle, TMPDIR } = setUp();
  const result = await runCli(["serve", bundle, "--", ...command], { env: { TMPDIR, KUBECONFIG: "/elsewhere" } });
  return { ...result, leftovers: readdirSync(TMPDIR) };
}

/** Starts `serve` and waits for its first output. */
async function start(...command) {
  const { bundle, TMPDIR } = setUp();
  const child = spawn(process.execPath, [LAUNCHER, "serve", bundle, "--", ...command], { env: { TMPDIR } });
  onTestFinished(() => void child.kill());
  const [output] = await once(child.stdout, "data");
  async function stop(signal) {
    child.kill(signal);
    const [code] = await once(child, "exit");
    return { code, leftovers: readdirSync(TMPDIR) };
  }
  return { output: String(output), stop };
}

const node = (script, ...args) => [process.execPath, "-e", script, "--", ...args];

describe("with a command", () => {
  it("gives it a private kubeconfig that works, and prints nothing of its own", async () => {
    expect(await serve(...node(CLIENT))).toMatchObject({
      code: 0,
      stdout: '600 700 true\n{"major":"1","minor":"33","gitVersion":"v1.33.4"}',
      stderr: "",
      leftovers: [],
    });
  });

  it("passes its arguments untouched", async () => {
    const args = ["007", "1e3", "0x10", "", "--help", "--version", "--", '"a b"', "$HOME", "-n=1.10"];
    const { stdout } = await serve(...node("console.log(JSON.stringify(process.argv.slice(1)))", ...args));
    expect(JSON.parse(stdout)).toEqual(args);
  });

  it.each([
    ["process.exit(42)", 42],
    ["process.kill(process.pid, 'SIGKILL')", 137],
  ])("passes on the end of %s", async (script, code) => {
    expect(await serve(...node(script))).toMatchObject({ code, leftovers: [] });
  });

  it.each(["SIGINT", "SIGTERM", "SIGHUP"])("passes %s on, and waits for the command", async (signal) => {
    const script = `process.on("${signal}", () => process.exit(7)); console.log("up"); setTimeout(() => {}, 50_000)`;
    const { stop } = await start(...node(script));
    expect(await stop(signal)).toEqual({ code: 7, leftovers: [] });
  });

  it.each([
    ["no-such-client", 'the command "no-such-client" was not found. Install it'],
    ["kubectl get pods", "as separate words"],
    ["/", "cannot be run: permission denied"],
    ["", "is empty"],
  ])("explains that %j cannot run", async (command, message) => {
    expect(await serve(command)).toMatchObject({ code: 2, stderr: expect.stringContaining(message), leftovers: [] });
  });
});

it("without a command, says how to connect, and stops on a signal though a client is connected", async () => {
  const { output, stop } = await start();
  const [, kubeconfig] = /^export KUBECONFIG=(\S+) KUBECACHEDIR=\S+\n$/.exec(output);
  const { port } = new URL(JSON.parse(readFileSync(kubeconfig, "utf8")).clusters[0].cluster.server);
  const idle = connect(Number(port), "127.0.0.1").on("error", () => {});
  await once(idle, "connect");
  expect(await stop("SIGINT")).toEqual({ code: 0, leftovers: [] });
});

it("runs nothing if the bundle cannot be read", async () => {
  const result = await runCli(["serve", "missing.tgz", "--", ...node("console.log('ran')")]);
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("missing.tgz does not exist") });
});

it("names a temporary folder that cannot be written", async () => {
  const { bundle, TMPDIR } = setUp();
  const result = await runCli(["serve", bundle], { env: { TMPDIR: join(TMPDIR, "gone") } });
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("Set TMPDIR") });
});
