import packageJson from "../../package.json" with { type: "json" };

export const VERSION: string = packageJson.version;

/** How help and suggested commands call this program. */
export const PROGRAM = "kubectl fluxbundle";
