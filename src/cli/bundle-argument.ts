import type { Argv } from "yargs";

/** Declares a positional argument that names a bundle. */
export function withBundle<Before, Name extends string>(
  command: Argv<Before>,
  name: Name,
): Argv<Before & Record<Name, string>> {
  const describe = "A bundle, its unpacked folder, or - for standard input";
  // Without `nargs`, yargs reads a lone dash as an empty flag.
  return command.positional(name, { type: "string", demandOption: true, describe }).nargs(name, 1);
}
