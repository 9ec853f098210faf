import { expect, it } from "vitest";
import yargs from "yargs";
import { connectionFlagsOf, connectionOptions } from "../../../src/cli/connection-flags.ts";

const parse = (line) =>
  connectionFlagsOf(
    yargs(line.split(" "))
      .parserConfiguration({ "greedy-arrays": false })
      .options(connectionOptions)
      .fail(false)
      .parseSync(),
  );

it.each([
  ["--context 007", { context: "007" }],
  ["--context a --context b", { context: "b" }],
  ["-s https://a.test --insecure-skip-tls-verify", { server: "https://a.test", insecureSkipTlsVerify: true }],
  ["--as me --as-group a,b --as-group c word --as-uid 1", { as: "me", asGroups: ["a,b", "c"], asUid: "1" }],
  ["--request-timeout 5", { requestTimeoutMs: 5000 }],
  ["--request-timeout 0", { requestTimeoutMs: 0 }],
  ["--request-timeout 1m1.5s20ms", { requestTimeoutMs: 61_520 }],
  ["--request-timeout 9999h", { requestTimeoutMs: 2 ** 31 - 1 }],
])("reads %s", (line, flags) => {
  expect(parse(line)).toEqual(flags);
});

it.each(["soon", "1.5", "5d", "-1s", ""])("refuses --request-timeout=%s", (value) => {
  expect(() => parse(`--request-timeout=${value}`)).toThrow(/request-timeout/);
});
