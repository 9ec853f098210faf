// The work behind `collect`: from a kubeconfig to a written bundle.
import { setImmediate } from "node:timers/promises";
import { PLAN } from "../../collectors/index.ts";
import type { Assembly } from "../assemble/assemble.ts";
import { bundleName } from "../bundle/layout.ts";
import type { Scope } from "../collect/collector.ts";
import { runCollectors } from "../collect/run.ts";
import { connect } from "../kube/client/connect.ts";
import { ConnectionError } from "../kube/client/connection-error.ts";
import type { ConnectionFlags } from "../kube/client/flags.ts";
import { MOST_IN_FLIGHT } from "../kube/client/slots.ts";
import { probeCollector, type ProbeOptions } from "../probe/collector.ts";
import { Redactor } from "../redact/redactor.ts";
import { checkDestination } from "./destination.ts";
import { watchForInterrupt } from "./interrupt.ts";
import type { Masking } from "./mask-flags.ts";
import { PROGRAM, VERSION } from "./program.ts";
import { type Progress, showProgress } from "./progress.ts";

export interface CollectRequest {
  connection: ConnectionFlags;
  scope: Scope;
  timeoutMs: number;
  masking?: Masking;
  /** Set only by `--probe`: the one case in which anything is written to the cluster. */
  probe?: ProbeOptions;
}

/** Loads the code for the next step once the work has begun to wait for the server. */
function whileLoading<Result, Code>(work: Promise<Result>, load: () => Promise<Code>): Promise<[Result, Code]> {
  return Promise.all([work, setImmediate().then(load)]);
}

/** `begin` is called after login, which may prompt and must be left alone until then. */
export async function collectCluster(
  { connection: flags, scope, timeoutMs, masking, probe }: CollectRequest,
  begin: (collectors: string[]) => { interrupt: AbortSignal; progress: Progress },
): Promise<Assembly> {
  const redactor = new Redactor(masking);
  const connection = await connect(flags, process.env, { spareConnections: MOST_IN_FLIGHT }).catch((error: unknown) => {
    if (!(error instanceof ConnectionError)) throw error;
    // The first line may quote the server; the second is advice.
    throw new ConnectionError(redactor.withUserMasks(error.message.replace(/.*/, (cause) => redactor.message(cause))));
  });
  const plan = {
    ...PLAN,
    collectors: [...PLAN.collectors, ...(probe ? [probeCollector(connection.writer, probe)] : [])],
  };
  const { interrupt, progress } = begin(plan.collectors.map(({ name }) => name));
  try {
    const collecting = runCollectors({
      reader: connection.reader,
      discover: connection.discover,
      ownNamespace: connection.namespace,
      plan,
      scope,
      redactor,
      toolVersion: VERSION,
      timeoutMs,
      interrupt,
      onCollectorDone: progress.done,
    });
    const [collection, { assemble }] = await whileLoading(collecting, () => import("../assemble/assemble.ts"));
    redactor.remember(connection.credentials());
    return assemble(collection, redactor, { program: PROGRAM, anonymize: masking?.anonymize });
  } finally {
    progress.stop();
    connection.close();
  }
}

export async function collectToOutput(
  output: string | undefined,
  force: boolean,
  request: CollectRequest,
): Promise<void> {
  const path = output ?? `${bundleName(new Date().toISOString())}.tgz`;
  await checkDestination(path, force, request.masking?.anonymize);
  const collecting = collectCluster(request, (collectors) => ({
    interrupt: watchForInterrupt(),
    progress: showProgress(collectors),
  }));
  const [assembly, { printReceipt, writeAssembly }] = await whileLoading(collecting, () => import("./delivery.ts"));
  printReceipt(assembly, await writeAssembly(assembly, path, force));
}
