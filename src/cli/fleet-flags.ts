import type { InferredOptionTypes, Options } from "yargs";
import { UsageError } from "./exit.ts";
import { last } from "./flag-values.ts";

const group = "Fleet flags:";

/** Each would send every context to one server, or one cluster's credentials to all the others. */
const ONE_CLUSTER_FLAGS = [
  "context",
  "cluster",
  "user",
  "server",
  "token",
  "certificate-authority",
  "client-certificate",
  "client-key",
  "tls-server-name",
];

function bundleCount(value: string | string[]): number {
  if (!/^[1-9]\d*$/.test(last(value))) throw new Error("--keep takes a number of bundles, 1 or more.");
  return Number(last(value));
}

export const fleetOptions = {
  contexts: {
    group,
    type: "string",
    array: true,
    requiresArg: true,
    describe: "One bundle for each of these contexts, such as a,b, in the folder that -o names",
  },
  "all-contexts": { group, type: "boolean", describe: "The same for every context of the kubeconfig" },
  keep: {
    group,
    type: "string",
    requiresArg: true,
    coerce: bundleCount,
    describe: "For a scheduled job: add a bundle to -o DIR, and delete all but this many there",
  },
} as const satisfies Record<string, Options>;

type FleetArguments = Partial<InferredOptionTypes<typeof fleetOptions>> & Record<string, unknown> & { output?: string };

export function isFleet(argv: FleetArguments): boolean {
  return Boolean(argv.contexts || argv["all-contexts"]);
}

/** Throws a `UsageError` for flags that cannot go together. */
export function checkFleetFlags(argv: FleetArguments): void {
  const flag = ["contexts", "all-contexts", "keep"].find((name) => argv[name]);
  if (!flag) return;
  if (argv.contexts && argv["all-contexts"]) throw new UsageError("Give --contexts or --all-contexts, not both.");
  const clash = isFleet(argv) && [...ONE_CLUSTER_FLAGS, "keep"].find((name) => argv[name] !== undefined);
  if (clash) throw new UsageError(`--${clash} is for one cluster, so it cannot go with --${flag}. Drop one of them.`);
  if (/^-$|\.(tgz|tar\.gz)$/.test(argv.output ?? "") || (argv.keep && !argv.output))
    throw new UsageError(`With --${flag}, -o names a folder for the bundles, such as -o bundles.`);
}
