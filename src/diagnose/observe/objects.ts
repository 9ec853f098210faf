// Flux objects that are not ready.
import type { Controller } from "../../flux/controllers.ts";
import { fluxStateOf, isUnsettled, readinessOf } from "../../flux/kinds.ts";
import { sourcesOf } from "../../flux/references.ts";
import { MINUTE, parseDuration } from "../../kube/duration.ts";
import { eventTimeOf } from "../../kube/events.ts";
import {
  annotationsOf,
  type Condition,
  conditionOf,
  conditionsOf,
  keyOf,
  type KubeObject,
  listAt,
  numberAt,
  refOf,
  stringAt,
  timeAt,
  valueAt,
} from "../../kube/objects.ts";
import type { Scene } from "../scene.ts";
import { type LogDigest, operationOn } from "./log-digest.ts";
import { isWarning, type Sign, signOfEvent, signOfLog, type Standing, type Trouble, troubleOf } from "./trouble.ts";
import { isWaiting, waitsOf } from "./waits.ts";

/** How long anything may take to settle before it counts. */
export const GRACE_MS = 2 * MINUTE;
const BAD_WHEN_TRUE = ["Stalled", "FetchFailed", "BuildFailed", "IncludeUnavailable", "StorageOperationFailed"];
const BAD_WHEN_FALSE = ["Released", "TestSuccess", "Healthy", "SourceVerified", "ChartFetched", "Remediated"];
const SUCCESS = /Succe|NewArtifact|ArtifactUpToDate|finished in|Fetched revision/;
const MAX_EVENTS = 4;
const MANY_RETRIES = 3;

export function intervalOf(object: KubeObject): number {
  return parseDuration(stringAt(object, "spec.interval")) || 10 * MINUTE;
}

export function timeoutOf(object: KubeObject): number {
  const written = ["spec.timeout", "spec.upgrade.timeout", "spec.install.timeout"].map(
    (path) => parseDuration(stringAt(object, path)) ?? 0,
  );
  return Math.max(...written) || (object.kind === "Kustomization" ? intervalOf(object) : 5 * MINUTE);
}

/** When the work that is going on began. A retry renews `Reconciling`, and may leave `Ready` as it was. */
export function busySince(object: KubeObject): number {
  return Math.max(readinessOf(object)?.since ?? 0, conditionOf(object, "Reconciling")?.since ?? 0);
}

/** When the object was created or its spec was written. Controllers write only status with `Update`. */
function editedAt(object: KubeObject): number {
  const edits = listAt(object, "metadata.managedFields").filter(
    (entry) => stringAt(entry, "operation") === "Apply" || !/(controller|operator)$/.test(stringAt(entry, "manager")),
  );
  return Math.max(
    timeAt(object, "metadata.creationTimestamp") ?? 0,
    ...edits.map((entry) => timeAt(entry, "time") ?? 0),
  );
}

/** When someone last asked something of the object. */
export function changedAt(object: KubeObject): number {
  return Math.max(editedAt(object), Date.parse(annotationsOf(object)["reconcile.fluxcd.io/requestedAt"] ?? "") || 0);
}

/** When the object's spec or its source's revision last changed. What failed before was another piece of work. */
export function inputChangedAt(scene: Scene, object: KubeObject): number {
  const [source] = sourcesOf(object).map((ref) => scene.snapshot.find(ref));
  return Math.max(editedAt(object), timeAt(source, "status.artifact.lastUpdateTime") ?? 0);
}

export function logsOfControllers(scene: Scene): Map<Controller, LogDigest[]> {
  return new Map(scene.controllers.map((controller) => [controller, scene.logsOf(controller)]));
}

function signOfCondition(scene: Scene, object: KubeObject, { message, reason, since }: Condition): Sign {
  return { text: message, reason, time: since, evidence: scene.cite(object, message) };
}

/** Errors in events and logs since the object's last success, newest first. */
function standingErrors(scene: Scene, object: KubeObject, logs: LogDigest[]): Sign[] {
  const operations = logs.flatMap((log) => operationOn(log, object) ?? []);
  const events = scene.eventsOf(object);
  const success = events.find(
    (event) =>
      !isWarning(event) &&
      !/Rollback|Uninstall/.test(stringAt(event, "reason")) &&
      SUCCESS.test(`${stringAt(event, "reason")} ${stringAt(event, "message")}`),
  );
  const succeededAt = Math.max(
    success ? eventTimeOf(success) : 0,
    ...operations.map(({ lastSuccess }) => lastSuccess?.time ?? 0),
  );
  const signs = [
    ...events
      .filter((event) => isWarning(event) && event.reason !== "DriftDetected")
      .slice(0, MAX_EVENTS)
      .map((event) => signOfEvent(scene, event)),
    ...operations.flatMap(({ errors }) => errors.map(signOfLog)),
  ];
  return signs.filter(({ time = Infinity }) => time >= succeededAt).sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}

/** A controller's own errors that no success has followed. They say why it never got to an object. */
function controllerErrors(logs: LogDigest[]): Sign[] {
  return logs
    .flatMap(({ operations, lastSuccess }) =>
      (operations.get("general ")?.errors ?? []).filter(
        ({ evidence }) => evidence.line > (lastSuccess?.evidence.line ?? 0),
      ),
    )
    .map(signOfLog);
}

function standingOfFailure(scene: Scene, object: KubeObject, waits: (KubeObject | undefined)[]): Standing {
  const isFresh = (one: KubeObject | undefined): boolean => scene.age(one && readinessOf(one)?.since) < GRACE_MS;
  // A dependant looks again every 30 s, so for a moment it lags behind what it waits for.
  const isAboutToGoOn =
    isWaiting(object) &&
    waits.every((awaited) => !awaited || !isUnsettled(awaited)) &&
    [object, ...waits].some(isFresh);
  if (isAboutToGoOn) return "passing";
  // A source that worked a moment ago still serves its artifact, and most such failures end with the next attempt.
  return isFresh(object) && valueAt(object, "status.artifact") ? "degraded" : "stopped";
}

function standingOf(scene: Scene, object: KubeObject, errors: Sign[], waits: (KubeObject | undefined)[]): Standing {
  const state = fluxStateOf(object);
  if (state === "failing") return standingOfFailure(scene, object, waits);
  const retries = Math.max(
    ...["status.installFailures", "status.upgradeFailures"].map((path) => numberAt(object, path) ?? 0),
  );
  if (errors.some(({ time = Infinity }) => time >= inputChangedAt(scene, object)) || retries >= MANY_RETRIES)
    return "stopped";
  if (state === "progressing")
    return scene.age(busySince(object)) < timeoutOf(object) + GRACE_MS ? "passing" : "stopped";
  if (scene.age(Math.max(changedAt(object), busySince(object))) < GRACE_MS) return "passing";
  return readinessOf(object) ? "degraded" : "stopped";
}

export function troubleOfObject(scene: Scene, object: KubeObject): Trouble {
  const controllers = scene.controllersOf(object);
  const logs = controllers.flatMap((controller) => scene.once(logsOfControllers).get(controller) ?? []);
  const readiness = readinessOf(object);
  const isFailing = fluxStateOf(object) === "failing";
  const own = readiness ? signOfCondition(scene, object, readiness) : { text: "", evidence: scene.cite(object) };
  const conditions = conditionsOf(object)
    .filter(
      ({ type, status }) => (status === "True" ? BAD_WHEN_TRUE : BAD_WHEN_FALSE).includes(type) && status !== "Unknown",
    )
    .map((condition) => signOfCondition(scene, object, condition));
  const errors = isWaiting(object) ? [] : [...(isFailing ? conditions : []), ...standingErrors(scene, object, logs)];
  const waits = waitsOf(scene, object);
  const standing = standingOf(
    scene,
    object,
    errors,
    waits.map((ref) => scene.snapshot.find(ref)),
  );
  const signs = isFailing
    ? [own, ...errors]
    : standing === "passing"
      ? [own]
      : [...errors, ...controllerErrors(logs), own];
  return troubleOf(
    scene,
    { subject: refOf(object), object, controller: controllers[0], standing, waitsFor: waits.map(keyOf) },
    signs,
  );
}
