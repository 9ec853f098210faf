import { EXIT } from "./exit.ts";

/** A first Ctrl-C asks for what has been gathered. A second one exits, which also removes a half-written file. */
export function watchForInterrupt(): AbortSignal {
  const controller = new AbortController();
  const onSignal = (): void => {
    if (controller.signal.aborted) process.exit(EXIT.interrupted);
    process.stderr.write("\nStopping, to write what has been gathered. Press Ctrl-C again to write nothing.\n");
    controller.abort();
  };
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  return controller.signal;
}
