// `collect --probe`: measures DNS and connections from beside the controllers. The only code that writes to a cluster.
import { TABLES } from "../bundle/tables.ts";
import type { CollectContext, Collector } from "../collect/collector.ts";
import type { Failure } from "../kube/api.ts";
import type { ApiWriter } from "../kube/client/reader.ts";
import { manifestOf } from "./manifest.ts";
import { readReport } from "./report.ts";
import { type Cluster, runPod } from "./run-pod.ts";
import { type StandIn, standInsOf } from "./stand-ins.ts";
import { type Surroundings, surroundingsOf } from "./surroundings.ts";
import { checksOf } from "./targets.ts";

const MAX_PER_NODE = 4;
const MAX_PODS = 12;

export interface ProbeOptions {
  /** Without one, the controller's own, which its node already has. */
  image?: string;
  standing: Cluster["standing"];
}

function failureOf(kind: Failure["kind"], message: string): Failure {
  return { kind, request: "probe", message, elapsedMs: 0 };
}

/** Every node gets its first pod before any gets a second. */
function withinLimits(standIns: StandIn[]): StandIn[] {
  const turnOf = (standIn: StandIn): number =>
    standIns.filter(({ model }) => model.nodeName === standIn.model.nodeName).indexOf(standIn);
  return standIns
    .filter((standIn) => turnOf(standIn) < MAX_PER_NODE)
    .sort((a, b) => turnOf(a) - turnOf(b))
    .slice(0, MAX_PODS);
}

async function probe(
  context: CollectContext,
  standIn: StandIn,
  surroundings: Surroundings,
  { writer, image, standing }: ProbeOptions & { writer: ApiWriter },
): Promise<void> {
  const { nodeName, controller } = standIn.model;
  const subject = { nodeName, namespace: controller.namespace, name: controller.name };
  const addGap = (failure: Failure): void => context.addGap({ what: "probe", ...subject }, failure);
  if (standIn.obstacle) return addGap(failureOf("not-asked", standIn.obstacle));

  const { checks, omissions } = checksOf(standIn, surroundings);
  const pod = manifestOf(standIn.model, checks, image);
  const run = await runPod({ context, writer, standing }, pod);
  const report = run.report === undefined ? undefined : readReport(run.report, checks);

  for (const measurement of report?.measurements ?? []) context.addRow("probe", { ...subject, ...measurement });
  for (const omission of report ? [...omissions, ...report.omissions] : [])
    context.addCut({ what: TABLES.probe.file, message: `as ${controller.name} on ${nodeName}, ${omission}` });
  if (run.failure) addGap(run.failure);
  else if (report?.fault) addGap(failureOf("failed", `the probe's pod failed: ${report.fault}`));
  if (run.leftBehind)
    context.addGap(
      { ...subject, what: "removal of the probe", name: pod.metadata.name, harmless: true },
      run.leftBehind,
    );
}

export function probeCollector(writer: ApiWriter, options: ProbeOptions): Collector {
  return {
    name: "probe",
    description: "DNS and connections, as measured by short-lived pods beside the controllers",
    async collect(context) {
      const surroundings = await surroundingsOf(context);
      const standIns = standInsOf(surroundings);
      const chosen = withinLimits(standIns);
      if (chosen.length === 0)
        context.addGap({ what: "probe" }, failureOf("not-asked", "no controller's pod was found on a node"));
      if (chosen.length < standIns.length)
        context.addCut({
          what: TABLES.probe.file,
          message: `started ${chosen.length} of the ${standIns.length} pods that the controllers' nodes and policies call for`,
        });
      await Promise.all(chosen.map((standIn) => probe(context, standIn, surroundings, { ...options, writer })));
    },
  };
}
