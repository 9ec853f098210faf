import { expect, it } from "vitest";
import { humanDuration } from "../../src/kube/age.ts";
import { HOUR, MINUTE, SECOND } from "../../src/kube/duration.ts";

const DAY = 24 * HOUR;

it.each([
  [Number.NaN, "<invalid>"],
  [-2 * SECOND, "<invalid>"],
  [-1999, "0s"],
  [999, "0s"],
  [2 * MINUTE - 1, "119s"],
  [2 * MINUTE, "2m"],
  [10 * MINUTE - 1, "9m59s"],
  [10 * MINUTE + 30 * SECOND, "10m"],
  [3 * HOUR - 1, "179m"],
  [3 * HOUR, "3h"],
  [8 * HOUR - 1, "7h59m"],
  [2 * DAY - 1, "47h"],
  [2 * DAY, "2d"],
  [8 * DAY - 1, "7d23h"],
  [730 * DAY - 1, "729d"],
  [731 * DAY, "2y1d"],
  [(8 * 365 + 100) * DAY, "8y"],
])("shows %d ms as %s", (ms, shown) => {
  expect(humanDuration(ms)).toBe(shown);
});
