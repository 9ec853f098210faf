// Checks of flag values, for yargs' `coerce`. What they throw is shown as wrong usage.
import { parseDuration } from "../kube/duration.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** As in kubectl, a flag that is given twice takes its last value, so that an alias can be overridden. */
export function last<Value extends string>(value: Value | Value[]): Value {
  return Array.isArray(value) ? (value.at(-1) as Value) : value;
}

export function durationMs(flag: string): (value: string | string[]) => number {
  return (value) => {
    const ms = parseDuration(last(value).replace(/^\d+$/, "$&s"));
    if (ms === undefined) throw new Error(`${flag} takes whole seconds or a duration, such as 30, 45s, 10m or 2h.`);
    return Math.min(LONGEST_TIMER_MS, Math.ceil(ms));
  };
}

export function namespaceName(name: string): string {
  if (!/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/.test(name))
    throw new Error(`"${name}" is not a namespace's name: use lower-case letters, digits and dashes.`);
  return name;
}

/** Repeated flags, each of which may hold several values with commas between them. */
export function commaList(values: string[]): string[] {
  return [...new Set(values.flatMap((value) => value.split(",")).map((value) => value.trim()))];
}
