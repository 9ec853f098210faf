// The work behind `collect`: from a kubeconfig to a written bundle.
import { PLAN } from "../../collectors/index.ts";
import { assemble, type Assembly } from "../assemble/assemble.ts";
import { bundleName } from "../bundle/layout.ts";
import type { Scope } from "../collect/collector.ts";
import { runCollectors } from "../collect/run.ts";
import { connect } from "../kube/client/connect.ts";
import type { ConnectionFlags } from "../kube/client/flags.ts";
import { Redactor } from "../redact/redactor.ts";
import { renderReceipt } from "../report/receipt.ts";
import { openDestination } from "./destination.ts";
import { watchForInterrupt } from "./interrupt.ts";
import { PROGRAM, VERSION } from "./program.ts";
import { type Progress, showProgress } from "./progress.ts";
import { styleOf } from "./terminal.ts";

export interface CollectRequest {
  connection: ConnectionFlags;
  scope: Scope;
  timeoutMs: number;
}

/** `begin` is called after login, which may prompt and must be left alone until then. */
export async function collectCluster(
  { connection: flags, scope, timeoutMs }: CollectRequest,
  begin: () => { interrupt: AbortSignal; progress: Progress },
): Promise<Assembly> {
  const connection = await connect(flags, process.env);
  const { interrupt, progress } = begin();
  try {
    const redactor = new Redactor();
    const collection = await runCollectors({
      reader: connection.reader,
      ownNamespace: connection.namespace,
      plan: PLAN,
      scope,
      redactor,
      toolVersion: VERSION,
      timeoutMs,
      interrupt,
      onCollectorDone: progress.done,
    });
    redactor.remember(connection.credentials());
    return assemble(collection, redactor, PROGRAM);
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
  const write = await openDestination(path, force);
  const { bundle, index, report } = await collectCluster(request, () => ({
    interrupt: watchForInterrupt(),
    progress: showProgress(PLAN.collectors.map(({ name }) => name)),
  }));
  const bytes = await write(bundle);
  const stream = path === "-" || path === "/dev/stdout" ? process.stderr : process.stdout;
  stream.write(
    renderReceipt({ path, bytes, counts: index.redaction.counts, report }, { ...styleOf(stream), program: PROGRAM }),
  );
}
