import { setImmediate } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { Backlog } from "../../src/collect/backlog.ts";

const never = () => new Promise(() => {});

function backlogOf(options = {}) {
  const [done, errors] = [[], []];
  const backlog = new Backlog({
    work: (item) => {
      if (item instanceof Error) throw item;
      done.push(item);
    },
    onError: (error) => errors.push(error),
    whenIdle: setImmediate,
    hasRoom: () => true,
    ...options,
  });
  return { backlog, done, errors };
}

it("works only once there is idle time, and again after it has run empty", async () => {
  const { backlog, done } = backlogOf();
  for (const item of ["a", "b"]) backlog.add(item);
  expect(done).toEqual([]);
  await vi.waitFor(() => expect(done).toEqual(["a", "b"]));

  backlog.add("c");
  await vi.waitFor(() => expect(done).toEqual(["a", "b", "c"]));
});

it("does what is left when told to finish, and nothing twice", async () => {
  const { backlog, done } = backlogOf();
  for (const item of ["a", "b"]) backlog.add(item);
  backlog.finish();
  expect(done).toEqual(["a", "b"]);
  await setImmediate();
  expect(done).toEqual(["a", "b"]);
});

it("holds nothing once there is no room, and keeps the order", () => {
  const hasRoom = vi.fn<() => boolean>(() => false).mockReturnValueOnce(true);
  const { backlog, done } = backlogOf({ hasRoom, whenIdle: never });
  backlog.add("a");
  expect(done).toEqual([]);
  backlog.add("b");
  expect(done).toEqual(["a", "b"]);
});

it("reports an item that fails, and does the rest", async () => {
  const { backlog, done, errors } = backlogOf();
  const error = new Error("boom");
  for (const item of ["a", error, "b"]) backlog.add(item);
  await vi.waitFor(() => expect(done).toEqual(["a", "b"]));
  expect(errors).toEqual([error]);
});
