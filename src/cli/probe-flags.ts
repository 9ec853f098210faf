import type { InferredOptionTypes, Options } from "yargs";
import type { ProbeOptions } from "../probe/collector.ts";
import { UsageError } from "./exit.ts";
import { last } from "./flag-values.ts";

function imageName(value: string | string[]): string {
  const image = last(value);
  if (!/^[\w[][\w.:/@[\]-]*$/.test(image))
    throw new Error("--probe-image takes an image's name, such as busybox:1.37.");
  return image;
}

export const probeOptions = {
  probe: { type: "boolean", describe: "Test DNS and connections from short-lived pods beside Flux's controllers" },
  "probe-image": {
    type: "string",
    requiresArg: true,
    coerce: imageName,
    describe: "An image with busybox, for --probe",
    defaultDescription: "the controller's own",
  },
} as const satisfies Record<string, Options>;

/** However the program ends, it names the probe's pods that it has not removed. */
export function probeOf(argv: Partial<InferredOptionTypes<typeof probeOptions>>): ProbeOptions | undefined {
  if (!argv.probe && argv["probe-image"])
    throw new UsageError("--probe-image does nothing without --probe. Give both.");
  if (!argv.probe) return undefined;
  const standing = new Set<{ namespace: string; name: string }>();
  process.once("exit", () => {
    for (const { namespace, name } of standing)
      process.stderr.write(
        `A probe pod may be left. Remove it, in the same context: kubectl -n ${namespace} delete pod ${name}\n`,
      );
  });
  return { image: argv["probe-image"], standing };
}
