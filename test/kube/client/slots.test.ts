import { setMaxListeners } from "node:events";
import { expect, it } from "vitest";
import { Slots } from "../../../src/kube/client/slots.ts";

/** Takes all slots that are free now, and releases them with one verdict. */
async function round(slots, verdict) {
  const impatience = new AbortController();
  setMaxListeners(0, impatience.signal);
  const asked = Array.from({ length: 20 }, () => slots.take(0, impatience.signal));
  impatience.abort();
  const taken = (await Promise.all(asked)).filter(Boolean);
  for (const slot of taken) slot.release(verdict);
  return taken.length;
}

it("halves once for each round that is pushed back, and grows back", async () => {
  const slots = new Slots();
  const sizes = [];
  for (let count = 0; count < 5; count++) sizes.push(await round(slots, "pushed-back"));
  expect(sizes).toEqual([16, 8, 4, 2, 2]);
  for (let count = 0; count < 20; count++) await round(slots, "served");
  expect(await round(slots, "served")).toBe(16);
});

it("frees a slot once, however often it is released", async () => {
  const slots = new Slots();
  const slot = await slots.take(0, new AbortController().signal);
  slot.release("served");
  slot.release("pushed-back");
  expect(await round(slots, "served")).toBe(16);
});
