import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { licenceNotices } from "../../scripts/bundling/notices.ts";
import { scratchFolder } from "../support/cli.ts";

function projectWith(files: Record<string, string>) {
  const root = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

it("gives each bundled package's licence and notice once", () => {
  const inner = "node_modules/outer/node_modules/@scope/inner";
  const root = projectWith({
    [`${inner}/package.json`]: '{"name": "@scope/inner", "version": "1.2.3", "license": "Apache-2.0"}',
    [`${inner}/LICENSE.md`]: "The terms.",
    [`${inner}/NOTICE`]: "The credits.",
  });
  const notices = licenceNotices(root, ["src/main.ts", `${inner}/a.js`, `${inner}/lib/b.js`]);
  expect(notices.split(/\n\n-+\n\n/).slice(1)).toEqual([
    "@scope/inner 1.2.3 (Apache-2.0)\n\nThe terms.\n\nThe credits.\n",
  ]);
});

it("refuses a package without a licence", () => {
  const root = projectWith({ "node_modules/bare/package.json": '{"name": "bare"}' });
  expect(() => licenceNotices(root, ["node_modules/bare/index.js"])).toThrow("bare states no licence");
});
