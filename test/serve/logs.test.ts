import { expect, it } from "vitest";
import { snapshotOf } from "../support/snapshot.ts";
import { ask, gap, object } from "./support.ts";

const CUT = "--- cut by fluxbundle: the middle of this log is left out ---";
const LOG = `2026-03-02T08:00:00.000000001Z start\n${CUT}\n2026-03-02T09:10:00.5Z   two\n2026-03-02T10:13:30+01:00 three\n`;
const pod = (names) =>
  object("v1", "Pod", "web", {
    spec: { nodeName: "a", containers: names.map((name) => ({ name })) },
    status: { containerStatuses: [{ name: "late", state: { waiting: { reason: "ImagePullBackOff" } } }] },
  });
const files = { "pods/shop/web/app.log": LOG, "pods/shop/web/app.previous.log": "2026-03-02T07:00:00Z panic" };
const logOf = (query, names = ["app"], index = {}) =>
  ask(snapshotOf([pod(names)], { files, index }), `/api/v1/namespaces/shop/pods/web/log?${query}`);

it.each([
  ["", `start\n${CUT}\n  two\nthree\n`],
  ["follow=true&timestamps=true", LOG],
  ["previous=true", "panic\n"],
  ["tailLines=1", "three\n"],
  ["tailLines=0", ""],
  ["sinceSeconds=60", "three\n"],
  ["sinceSeconds=600&tailLines=9", `${CUT}\n  two\nthree\n`],
  ["sinceTime=2026-03-02T09:14:00Z", ""],
  ["limitBytes=3", "sta"],
])("answers ?%s", (query, body) => {
  expect(logOf(query)).toMatchObject({ status: 200, body, warnings: [] });
});

it.each([
  ["", "BadRequest", "choose one of: [app late mute]"],
  ["container=nope", "BadRequest", "not valid for pod web"],
  ["container=late", "BadRequest", "waiting to start: ImagePullBackOff"],
  ["container=mute&previous=true", "BadRequest", "previous terminated container"],
  ["container=mute", "NotCollected", "is not in the bundle: no rights"],
  ["container=app&tailLines=x", "BadRequest", "tailLines"],
  ["container=app&sinceTime=x", "BadRequest", "sinceTime"],
])("explains ?%s", (query, reason, message) => {
  const gaps = [gap("logs", { namespace: "shop", name: "web" })];
  expect(logOf(query, ["app", "late", "mute"], { gaps }).json).toMatchObject({
    reason,
    message: expect.stringContaining(message),
  });
});

it.each([
  [{ cuts: [{ what: "pods/shop/web/app.log", message: "kept the start and the end" }] }, "the start and the end"],
  [{ scope: { namespaces: [], sinceSeconds: 7200 } }, "last 7200 seconds"],
  [
    { gaps: [gap("logs", { namespace: "shop", name: "web", request: "/log?container=app", message: "reset" })] },
    "broke off: reset",
  ],
])("warns of a log that is not whole: %j", (index, warning) => {
  expect(logOf("", ["app"], index).warnings).toEqual([expect.stringContaining(warning)]);
});
