import type { Traffic } from "./model.ts";

/** Whether a port as a policy gives it (a number, the start of a range, or a name) is that of the traffic. */
export function isPort({ port, portName }: Traffic, wanted: unknown, end?: number): boolean {
  if (typeof wanted !== "number" && typeof wanted !== "string") return false;
  const start = Number(wanted);
  return Number.isNaN(start) ? wanted === portName : start <= port && port <= Math.max(start, end ?? start);
}
