import type { Row } from "../collect/collector.ts";

/** Stand for what only the pod knows: the API Service's name in the cluster's domain, and its address. */
export const OWN_API_NAME = "@name";
export const OWN_API_ADDRESS = "@address";

/** A lookup, a connection, or both. */
export interface Check {
  target: Row<"probe">["target"];
  /** The name or address as Flux uses it. */
  host: string;
  /** What to look up. */
  name?: string;
  /** Asked instead of the pod's own resolver. */
  dnsPod?: { host: string; port: number };
  /** What to dial, instead of the lookup's answer. */
  address?: string;
  /** Without one, nothing is dialled. */
  port?: number;
}
