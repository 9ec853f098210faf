// The script under the system's shell, with a busybox whose nslookup and nc send nothing and print what they are told.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { type Check, OWN_API_ADDRESS, OWN_API_NAME } from "../../src/probe/check.ts";
import { readReport } from "../../src/probe/report.ts";
import { commandFor } from "../../src/probe/script.ts";
import { MAX_DNS_PODS, MAX_HOSTS } from "../../src/probe/targets.ts";
import { scratchFolder } from "../support/cli.ts";
import { runProcess } from "../support/process.ts";

const CONF = "search flux-system.svc.corp.test svc.corp.test corp.test\nnameserver 10.96.0.10\noptions ndots:5\n";
const SERVER = "Server:\t\t10.96.0.10\nAddress:\t10.96.0.10:53\n\n";
const answer = (...addresses) => SERVER + addresses.map((address) => `Name:\tx\nAddress: ${address}\n`).join("");
const NXDOMAIN = `${SERVER}** server can't find x: NXDOMAIN\n`;
const SILENCE = ";; connection timed out; no servers could be reached\n";
const GIT: Check = { target: "outside", host: "git.example.com", name: "git.example.com", port: 443 };

const BUSYBOX = `#!/bin/sh
case "$*" in
  sleep*) ;;
  "nc -vv") echo "$NC_USAGE" ;;
  nc*) echo "$*" >>calls; echo "$NC" >&2; [ -z "$NC" ] ;;
  nslookup*) echo "$*" >>calls; case $2 in $KNOWN) echo "$ANSWER" ;; *) echo "$OTHERWISE" ;; esac ;;
  *) exec "$@" ;;
esac`;

async function run(checks: Check[], { conf = CONF, ipVersion = 4, ...settings } = {}) {
  const cwd = scratchFolder();
  const read = (file) => (existsSync(join(cwd, file)) ? readFileSync(join(cwd, file), "utf8") : "");
  writeFileSync(join(cwd, "busybox"), BUSYBOX, { mode: 0o755 });
  writeFileSync(join(cwd, "conf"), conf);
  const env = {
    PATH: `${cwd}:${process.env.PATH}`,
    KUBERNETES_SERVICE_HOST: "10.96.0.1",
    NC_USAGE: "nc: invalid option -- 'v'",
    KNOWN: "git.example.com.",
    ANSWER: answer("192.0.2.1"),
    OTHERWISE: NXDOMAIN,
    ...settings,
  };
  const [, shell, ...args] = commandFor(checks, ipVersion, { resolvConf: "conf", report: "report" });
  await runProcess(shell, args, { cwd, env });
  const report = readReport(read("report"), checks);
  const [resolved, connected] = ["resolve", "connect"].map((kind) =>
    report.measurements.find(({ check }) => check === kind),
  );
  return { ...report, resolved, connected, calls: read("calls"), read };
}

it.each([
  ["no-such-host", NXDOMAIN],
  ["no-such-host", SERVER],
  ["server-failure", `${SERVER}** server can't find x: SERVFAIL\n`],
  ["server-failure", `${SERVER}** server can't find x: REFUSED\n`],
  ["timeout", SILENCE],
  ["refused", `nslookup: write to '10.96.0.10': Connection refused\n${SILENCE}`],
  ["unreachable", "nslookup: can't connect to remote host (10.96.0.10): Network is unreachable"],
])("reads a lookup as %s, and dials nothing: %j", async (outcome, ANSWER) => {
  const { resolved, calls, fault } = await run([GIT], { ANSWER });
  expect([resolved.outcome, fault]).toEqual([outcome, undefined]);
  expect(calls).not.toMatch(/^nc/m);
});

it.each([
  ["ok", ""],
  ["timeout", "nc: timed out"],
  ["timeout", "nc: 192.0.2.1 (192.0.2.1:443): Operation timed out"],
  ["refused", "nc: can't connect to remote host (192.0.2.1): Connection refused"],
  ["unreachable", "nc: can't connect to remote host (192.0.2.1): No route to host"],
  ["unreachable", "nc: 192.0.2.1 (192.0.2.1:443): Host is unreachable"],
])("reads a connection as %s: %j", async (outcome, NC) => {
  expect((await run([GIT], { NC })).connected).toMatchObject({ outcome, address: "192.0.2.1", port: 443 });
});

it.each([
  ["nc: invalid option -- 'v'", "nc -w 5"],
  ["nc: unrecognized option: v", "nc -w 5"],
  ["Usage: nc [OPTIONS] HOST PORT  - connect", "nc -vv -w 5"],
])("suits its flags to an nc that says %j", async (NC_USAGE, call) => {
  expect((await run([GIT], { NC_USAGE })).calls).toContain(`${call} 192.0.2.1 443`);
});

it.each([
  { NC: "nc: applet not found" },
  { ANSWER: "Server:    10.96.0.10\nAddress 1: 10.96.0.10\n\nName:      x\nAddress 1: 192.0.2.1\n" },
])("reports a fault, and no verdict, for a tool that it does not know: %j", async (settings) => {
  const { measurements, fault } = await run([GIT], settings);
  expect(fault).toContain("busybox 1.29");
  expect(measurements.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
});

it.each([
  ["git.shop", CONF, "git.shop.svc.corp.test.", ["git.shop.flux-system.svc.corp.test.", "git.shop.svc.corp.test."]],
  ["git.shop.", CONF, "none", ["git.shop."]],
  ["git.shop", CONF.replace("ndots:5", "ndots:1"), "git.shop.", ["git.shop."]],
  [OWN_API_NAME, CONF, "*", ["kubernetes.default.svc.corp.test."]],
  [OWN_API_NAME, "nameserver 192.0.2.53\n", "*", []],
])("follows the search list for %s", async (name, conf, KNOWN, asked) => {
  const { calls } = await run([{ target: "outside", host: name, name }], { conf, KNOWN });
  expect(calls.match(/(?<=^nslookup )\S+/gm) ?? []).toEqual(asked);
});

it.each([
  [4, "192.0.2.1"],
  [6, "2001:db8::1"],
])("dials an address of the pod's own IP version, %i", async (ipVersion, address) => {
  const { connected } = await run([GIT], { ipVersion, ANSWER: answer("2001:db8::1", "192.0.2.1") });
  expect(connected.address).toBe(address);
});

it("dials a Service although DNS is silent", async () => {
  const checks: Check[] = [{ target: "api", host: OWN_API_ADDRESS, address: OWN_API_ADDRESS, port: 443 }, GIT];
  const { resolved, connected } = await run(checks, { ANSWER: SILENCE, OTHERWISE: SILENCE });
  expect([resolved.outcome, connected.outcome, connected.host]).toEqual(["timeout", "ok", "10.96.0.1"]);
});

it("does not hold silence over UDP against a pod that resolves over TCP", async () => {
  const { resolved, omissions } = await run([GIT], { conf: `${CONF}options use-vc\n`, ANSWER: SILENCE });
  expect([resolved, omissions]).toEqual([undefined, [expect.stringContaining("TCP")]]);
});

it.each(["169.254.7.7", "fe80::7", "::ffff:169.254.7.7", "fd00:ec2::7", "127.0.0.1"])(
  "does not dial a name that resolves to %s",
  async (address) => {
    const { calls, omissions } = await run([GIT], { ANSWER: answer(address) });
    expect(calls).not.toMatch(/^nc/m);
    expect(omissions).toEqual([expect.stringContaining("did not dial")]);
  },
);

it.each(["$(echo>ran)", "`echo>ran`", "a;echo>ran", "'\";echo>ran;\"'"])(
  "takes %s for a name, not a command",
  async (name) => {
    const { calls, read } = await run([{ ...GIT, name }]);
    expect(calls).toContain(`nslookup ${name}. 10.96.0.10`);
    expect(read("ran")).toBe("");
  },
);

it("fits the longest report into a termination message", async () => {
  const address = "2001:1db8:1111:2222:3333:4444:5555:6666";
  const lookups = Array(1 + 2 * MAX_DNS_PODS).fill({ ...GIT, port: undefined });
  const conf = `nameserver ${address}\nsearch svc.${"d".repeat(249)}\n${"options edns0\n".repeat(200)}`;
  const settings = { conf, KNOWN: "*", ANSWER: answer(address), NC: "No route to host" };
  const { read, fault, omissions } = await run([...lookups, ...Array(MAX_HOSTS).fill(GIT)], settings);
  expect([fault, omissions]).toEqual([undefined, ["kept only the start of resolv.conf"]]);
  expect(read("report").length).toBeLessThanOrEqual(4096);
});
