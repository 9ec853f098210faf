import { expect, it } from "vitest";
import { Turns } from "../../../src/kube/client/turns.ts";

it("goes by priority, and among equals by arrival", async () => {
  const turns = new Turns();
  const order = [];
  const priorities = { low: 0, first: 1, high: 2, second: 1 };
  await Promise.all(
    Object.entries(priorities).map(([name, priority]) => turns.take(priority).then(() => order.push(name))),
  );
  expect(order).toEqual(["high", "first", "second", "low"]);
});

it("lets the event loop run between two turns", async () => {
  const turns = new Turns();
  const order = [];
  const work = async (name) => {
    await turns.take(0);
    order.push(name);
  };
  const both = Promise.all([work("first"), work("second")]);
  setImmediate(() => order.push("other"));
  await both;
  expect(order).toEqual(["first", "other", "second"]);
});
