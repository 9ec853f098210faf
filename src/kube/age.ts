import { HOUR, MINUTE, SECOND } from "./duration.ts";

const DAY = 24 * HOUR;
const YEAR = 365 * DAY;
const UNITS = { s: SECOND, m: MINUTE, h: HOUR, d: DAY, y: YEAR };
type Unit = keyof typeof UNITS;

/** The units that kubectl shows for a duration below each bound. */
const SCALES: readonly (readonly [below: number, major: Unit, minor?: Unit])[] = [
  [2 * MINUTE, "s"],
  [10 * MINUTE, "m", "s"],
  [3 * HOUR, "m"],
  [8 * HOUR, "h", "m"],
  [2 * DAY, "h"],
  [8 * DAY, "d", "h"],
  [2 * YEAR, "d"],
  [8 * YEAR, "y", "d"],
];

/** A duration as in kubectl's AGE column, such as `90s`, `5m30s` or `3d4h`. */
export function humanDuration(ms: number): string {
  // Clocks differ a little, so a moment ago may seem to lie ahead.
  if (!Number.isFinite(ms) || ms <= -2 * SECOND) return "<invalid>";
  const elapsed = Math.max(0, ms);
  const [, major = "y", minor] = SCALES.find(([below]) => elapsed < below) ?? [];
  const rest = minor ? Math.floor((elapsed % UNITS[major]) / UNITS[minor]) : 0;
  return `${Math.floor(elapsed / UNITS[major])}${major}${rest ? `${rest}${minor}` : ""}`;
}
