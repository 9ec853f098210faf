// The ways of reading a cluster that are compared.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import pLimit from "p-limit";
import { readBundle } from "../../src/bundle/reader.ts";
import type { ApiResource } from "../../src/kube/api.ts";
import { resourceName, resourcePath } from "../../src/kube/resources.ts";
import { openApi } from "./api.ts";
import type { Lab } from "./lab.ts";

export const BINARY = fileURLToPath(new URL("../../build/kubectl-fluxbundle", import.meta.url));
const METADATA = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";

export interface Course {
  lab: Lab;
  /** The API server's, or the delay proxy's. */
  port: number;
  kinds: ApiResource[];
  kubectl: string;
}

export interface Cost {
  seconds: number;
  cpuSeconds?: number;
  peakMb?: number;
  bundleMb?: number;
}

const secondsSince = (start: number): number => (performance.now() - start) / 1000;

/** Runs a command under GNU time, and discards its output. */
async function timed({ lab, port }: Course, command: string[]): Promise<Required<Omit<Cost, "bundleMb">>> {
  const report = join(lab.state, "time");
  const flags = [`--kubeconfig=${join(lab.state, "admin.conf")}`, `--server=https://127.0.0.1:${port}`];
  const start = performance.now();
  const child = spawn("time", ["-o", report, "-f", "%U %S %M", ...command, ...flags], {
    env: { PATH: process.env.PATH, HOME: lab.state },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const [[code], errors] = await Promise.all([once(child, "close"), text(child.stderr)]);
  if (code !== 0) throw new Error(`${command.join(" ")} failed: ${errors}`);
  const [user = 0, system = 0, peakKib = 0] = readFileSync(report, "utf8").split(" ").map(Number);
  return { seconds: secondsSince(start), cpuSeconds: user + system, peakMb: (peakKib * 1024) / 1e6 };
}

/** Spared even start-up and discovery: it runs in this process, and is told the kinds. */
export async function floor({ lab, port, kinds }: Course): Promise<Cost> {
  const api = openApi(lab.state, port);
  const start = performance.now();
  await pLimit(16).map(kinds, async (kind) => {
    const accept = ["pods", "events"].includes(resourceName(kind)) ? "application/json" : METADATA;
    const response = await api.send("GET", resourcePath(kind, kind.versions[0]), { accept, "accept-encoding": "gzip" });
    if (response.statusCode !== 200) throw new Error(`Listing ${kind.plural} gave ${response.statusCode}`);
    await finished(response.resume());
  });
  api.close();
  return { seconds: secondsSince(start) };
}

export async function collect(course: Course): Promise<Cost> {
  const bundle = join(course.lab.state, "bundle.tgz");
  const cost = await timed(course, [BINARY, "collect", "--force", "-o", bundle]);
  const { index } = await readBundle(bundle);
  // A run that skipped work would be fast for the wrong reason.
  if (index.partial || index.gaps.length > 0) throw new Error(`The bundle has gaps: ${JSON.stringify(index.gaps[0])}`);
  return { ...cost, bundleMb: statSync(bundle).size / 1e6 };
}

export function kubectlAtOnce(course: Course): ReturnType<typeof timed> {
  return timed(course, [course.kubectl, "get", course.kinds.map(resourceName).join(","), "-A", "-o", "json"]);
}

export async function kubectlPerKind(course: Course): Promise<Cost> {
  const total = { seconds: 0, cpuSeconds: 0, peakMb: 0 };
  for (const kind of course.kinds) {
    const { seconds, cpuSeconds, peakMb } = await kubectlAtOnce({ ...course, kinds: [kind] });
    total.seconds += seconds;
    total.cpuSeconds += cpuSeconds;
    total.peakMb = Math.max(total.peakMb, peakMb);
  }
  return total;
}
