// Work that was begun and never ended, and loops that have stopped turning.
import { metricsFile } from "../../bundle/layout.ts";
import type { Controller } from "../../flux/controllers.ts";
import { fluxStateOf } from "../../flux/kinds.ts";
import { MINUTE, parseDuration } from "../../kube/duration.ts";
import { type KubeObject, stringAt } from "../../kube/objects.ts";
import { type LogEntry, operationOn } from "../observe/log-digest.ts";
import { busySince, intervalOf } from "../observe/objects.ts";
import type { Evidence } from "../report-schema.ts";
import type { Scene } from "../scene.ts";

const MISSED_INTERVALS = 6;
const LONG_MS = 5 * MINUTE;

/** The last line of Flux v1's sync loop, if that was several intervals ago. Its image warmer logs on regardless. */
export function stalledLoopOf(
  scene: Scene,
  controller: Controller,
): { last: LogEntry; isUnfinished: boolean } | undefined {
  const interval =
    parseDuration(controller.flags.get("sync-interval") ?? controller.flags.get("git-poll-interval") ?? "") ??
    5 * MINUTE;
  const lines = scene
    .logsOf(controller)
    .flatMap(({ operations }) =>
      [...operations.values()]
        .filter(({ activity }) => activity === "sync" || activity === "fetch")
        .map(({ last }) => last),
    );
  const [last] = lines.sort((a, b) => (b.time ?? 0) - (a.time ?? 0) || b.evidence.line - a.evidence.line);
  if (!last?.time || scene.age(last.time) < Math.max(MISSED_INTERVALS * interval, 20 * MINUTE)) return undefined;
  return { last, isUnfinished: stringAt(last.fields, "state") === "in-progress" || "count" in last.fields };
}

/** Objects that a controller used to report on at each interval, and no longer does. */
export function overdueObjectsOf(scene: Scene, controller: Controller): { object: KubeObject; last: LogEntry }[] {
  const logs = scene.logsOf(controller);
  // Other kinds are reconciled without a line in the log.
  const objects = scene
    .objectsOf(controller)
    .filter(
      (object) =>
        fluxStateOf(object) === "ready" && ["GitRepository", "OCIRepository", "Kustomization"].includes(object.kind),
    );
  return objects.flatMap((object) => {
    const [last] = logs
      .flatMap((log) => operationOn(log, object)?.last ?? [])
      .sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
    return last?.time && scene.age(last.time) > Math.max(MISSED_INTERVALS * intervalOf(object), 30 * MINUTE)
      ? [{ object, last }]
      : [];
  });
}

/** The objects that hold all of a controller's workers while others wait. */
export function hoggersOf(
  scene: Scene,
  controller: Controller,
): { hoggers: KubeObject[]; workers: number; evidence?: Evidence } | undefined {
  const workers = Number(controller.flags.get("concurrent")) || (controller.component === "source-controller" ? 2 : 4);
  const objects = scene.objectsOf(controller);
  const busy = objects.filter((object) => fluxStateOf(object) === "progressing");
  const hoggers = busy
    .filter((object) => scene.age(busySince(object)) > LONG_MS)
    .sort((a, b) => busySince(a) - busySince(b));
  const backlog = scene
    .podsOf(controller.workload)
    .map((pod) =>
      scene.citer.citeText(metricsFile(pod.metadata, controller.containerName), /^workqueue_depth\S* [1-9]/),
    )
    .find(Boolean);
  const hasQueue = backlog !== undefined || objects.some((object) => fluxStateOf(object) === "unseen");
  return hasQueue && busy.length >= workers && hoggers.length > 0 ? { hoggers, workers, evidence: backlog } : undefined;
}
