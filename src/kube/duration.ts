export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

const UNITS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: SECOND, m: MINUTE, h: HOUR };
const PART = /(\d+(?:\.\d+)?)(ns|us|µs|ms|s|m|h)/gy;

/** Milliseconds of a Go duration such as `1h30m`, as Flux's intervals and kubectl's flags are written. */
export function parseDuration(text: string): number | undefined {
  const parts = [...text.matchAll(PART)];
  if (!text || parts.map(([part]) => part).join("") !== text) return undefined;
  return parts.reduce((total, [, amount, unit = ""]) => total + Number(amount) * (UNITS[unit] ?? 0), 0);
}
