import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const ENGINE = new URL("../../src/collect/engine.ts", import.meta.url).href;

// Some of V8's flags cannot change once code has run: without regexp-tier-up, it jumps into a pattern's bytecode.
test("a pattern that ran before the engine was tuned still runs afterwards", () => {
  const program = String.raw`
    const { tuneEngine } = await import(${JSON.stringify(ENGINE)});
    const pattern = /(a+)(b|c)\d+/g;
    pattern.exec("xxaab12");
    tuneEngine()();
    pattern.lastIndex = 0;
    pattern.exec("aab1");
    console.log("aab1 ab2".replace(pattern, () => "x"), "aab1 ab2".replace(pattern, "y"), "€ aab1".match(pattern)[0]);
  `;
  const run = spawnSync(process.execPath, ["--import=tsx", "--input-type=module", "--eval", program], {
    encoding: "utf8",
  });
  expect(run).toMatchObject({ signal: null, status: 0, stdout: "x x y y aab1\n" });
});
