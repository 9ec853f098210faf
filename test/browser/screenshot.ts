// Makes docs/report.png from shop.yaml: `npx tsx test/browser/screenshot.ts`, after `npm run build`.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { loadIncident, serveIncident } from "../support/incident/index.ts";
import { launchChromium } from "./chromium.ts";

const run = (...args: string[]) => promisify(execFile)(process.execPath, ["bin/kubectl-fluxbundle", ...args]);
const server = await serveIncident(loadIncident("test/browser/shop.yaml"));
const folder = mkdtempSync(join(tmpdir(), "fluxbundle-screenshot-"));
const [kubeconfig, bundle] = [join(folder, "kubeconfig"), join(folder, "bundle.tgz")];
const browser = await launchChromium();
try {
  writeFileSync(kubeconfig, server.kubeconfig);
  await run("collect", "--kubeconfig", kubeconfig, "-o", bundle);
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, deviceScaleFactor: 1.25 });
  await page.setContent((await run("summarize", bundle, "-o", "html")).stdout);
  const { y, height } = await page.locator(".chart").boundingBox();
  const clip = { x: 0, y: 0, width: 1200, height: y + height + 9 };
  await page.screenshot({ path: "docs/report.png", fullPage: true, clip });
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
