import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { runCli } from "../support/cli.ts";

const COMMAND = "rbac --offline --without-secrets --serviceaccount fluxbundle:fluxbundle";

it(`deploy/rbac.yaml is what \`${COMMAND}\` prints`, async () => {
  const { stdout } = await runCli(COMMAND.split(" "));
  expect(readFileSync(new URL("../../deploy/rbac.yaml", import.meta.url), "utf8")).toBe(stdout);
});
