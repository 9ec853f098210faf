import type { CommandModule, InferredOptionTypes, Options } from "yargs";
import { SECOND } from "../kube/duration.ts";
import { connectionFlagsOf, connectionOptions } from "./connection-flags.ts";
import { commaList, durationMs, last, namespaceName } from "./flag-values.ts";
import { PROGRAM } from "./program.ts";

const FORMAT_NAME = /^(json|yaml|wide|name|text|markdown|html|jsonpath=.*)$/;

function outputPath(value: string | string[]): string {
  const path = last(value);
  if (FORMAT_NAME.test(path))
    throw new Error(
      `-o names the bundle's file, not a format. Collect first, then run ${PROGRAM} summarize BUNDLE -o json.`,
    );
  if (!path) throw new Error("-o needs a file name, or - for standard output.");
  return path;
}

const options = {
  output: {
    alias: "o",
    type: "string",
    requiresArg: true,
    coerce: outputPath,
    describe: "File to write, or - for standard output",
    defaultDescription: "fluxbundle-<time>.tgz",
  },
  force: { type: "boolean", describe: "Replace the file if it exists" },
  namespace: {
    alias: "n",
    type: "string",
    array: true,
    requiresArg: true,
    coerce: (values: string[]): string[] => commaList(values).map(namespaceName),
    describe: "Only this namespace, besides Flux's and the cluster's DNS and network components; repeatable",
  },
  "flux-namespace": {
    type: "string",
    requiresArg: true,
    coerce: (value: string | string[]): string => namespaceName(last(value)),
    describe: "Where Flux runs",
    defaultDescription: "$FLUX_SYSTEM_NAMESPACE, or wherever it is found",
  },
  since: {
    type: "string",
    requiresArg: true,
    coerce: durationMs("--since"),
    describe: "Only log lines newer than this, such as 2h",
  },
  timeout: {
    type: "string",
    default: "5m",
    requiresArg: true,
    coerce: durationMs("--timeout"),
    describe: "Write what has been gathered after this long",
  },
  ...connectionOptions,
} as const satisfies Record<string, Options>;

export const collectCommand: CommandModule<object, InferredOptionTypes<typeof options>> = {
  command: "collect",
  describe: "Write a redacted bundle from a cluster",
  builder: (command) =>
    command
      .options(options)
      .example("$0 collect", "The whole cluster of the current context")
      .example("$0 collect -n shop --since 2h", "One team's namespace, with recent logs")
      .example("$0 collect --context prod -o prod.tgz", "Another cluster, to a named file"),
  async handler(argv) {
    const { collectToOutput } = await import("./collection.ts");
    await collectToOutput(argv.output, Boolean(argv.force), {
      connection: connectionFlagsOf(argv),
      timeoutMs: argv.timeout,
      scope: {
        namespaces: argv.namespace ?? [],
        fluxNamespace: argv["flux-namespace"] ?? (process.env.FLUX_SYSTEM_NAMESPACE || undefined),
        sinceSeconds: argv.since ? Math.ceil(argv.since / SECOND) : undefined,
      },
    });
  },
};
