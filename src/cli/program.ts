import packageJson from "../../package.json" with { type: "json" };

export const VERSION: string = packageJson.version;

// Node resolves no link in argv[1], and the binary repeats there the name that it was started by.
const CALLED_AS = process.argv[1] ?? "";

/** How help and suggested commands call the program whose executable has this path, on any system. */
export function programNameOf(executable: string): string {
  return /(^|[/\\])flux-bundle[^/\\]*$/i.test(executable) ? "flux bundle" : "kubectl fluxbundle";
}

export const PROGRAM = programNameOf(CALLED_AS);

/** kubectl asks for completions by running the program under this name. */
export const IS_KUBECTL_COMPLETION = /kubectl_complete-[^/\\]*$/i.test(CALLED_AS);
