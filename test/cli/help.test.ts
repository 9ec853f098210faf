import { describe, expect, it } from "vitest";
import { COMMANDS, nameOf } from "../../src/cli/commands.ts";
import { explainError } from "../../src/cli/exit.ts";
import { VERSION } from "../../src/cli/program.ts";
import { runCli } from "../support/cli.ts";

const NAMES = COMMANDS.map(nameOf);

describe("help", () => {
  it.each(["", ...NAMES])("%s --help has examples", async (name) => {
    const { code, stdout } = await runCli([name, "--help"].filter(Boolean));
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`^Examples:\\n.*kubectl fluxbundle ${name}`, "m"));
  });

  it.each(NAMES)("a mistyped flag of %s points to its own help", async (name) => {
    const { code, stderr } = await runCli([name, "--frobnicate"]);
    expect([code, stderr.split("\n")[1]]).toEqual([2, `See kubectl fluxbundle ${name} --help.`]);
  });

  it.each([[["--version"]], [["collect", "--version"]]])("%s prints the version", async (args) => {
    expect((await runCli(args)).stdout).toBe(`${VERSION}\n`);
  });
});

describe("an unexpected error", () => {
  const SECRET = "plumHarbour7731";

  function readPassword(message: string) {
    return Object.assign(new TypeError(message), { code: SECRET, name: SECRET });
  }

  it.each([`bad token ${SECRET}`, `log:\n    at ${SECRET} (app.js:1:2)\n`, "", "a"])(
    "gives its place and not its message %j",
    (message) => {
      const explained = explainError(readPassword(message));
      expect(explained).toMatch(/^unexpected TypeError at readPassword:\d+:\d+ < .*, Node \d.*\)\nThis is a bug.*$/);
      expect(explained).toContain(VERSION);
      expect(explained).not.toContain(SECRET);
    },
  );

  it.each([
    ["throw", `throw new Error("${SECRET}")`],
    ["rejection", `Promise.reject("${SECRET}")`],
  ])("stays quiet about a stray %s too", async (_, code) => {
    const preload = `data:text/javascript,${encodeURIComponent(`process.once("beforeExit", () => { ${code} })`)}`;
    const result = await runCli(["--help"], { env: { NODE_OPTIONS: `--import=${preload}` } });
    expect(result.code).toBe(1);
    expect(result.stderr).toMatch(/^error: unexpected .*\n.*\n$/);
    expect(result.stderr).not.toContain(SECRET);
  });
});
