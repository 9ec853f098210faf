import { logFile } from "../bundle/layout.ts";
import type { Snapshot } from "../bundle/snapshot.ts";
import { SECOND } from "../kube/duration.ts";
import { type KubeObject, listAt, numberAt, stringAt, valueAt } from "../kube/objects.ts";
import { containersOf, containerStatusesOf } from "../kube/workloads.ts";
import { disarmLine } from "./escapes.ts";
import { knownOf } from "./outlines.ts";
import { refusal, type Reply, textReply } from "./reply.ts";
import { type ApiRequest, isSet } from "./request.ts";

const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)(?: |$)/;
const COUNTS = ["sinceSeconds", "tailLines", "limitBytes"];

function timeOf(line: string): number {
  return Date.parse(TIMESTAMP.exec(line)?.[0].trim() ?? "");
}

function explainAbsence(snapshot: Snapshot, pod: KubeObject, container: string, previous: boolean): Reply {
  const { namespace, name } = pod.metadata;
  const subject = `container "${container}" in pod "${name}"`;
  const status = containerStatusesOf(pod).find((candidate) => stringAt(candidate, "name") === container);
  const hasRestarted = Boolean(numberAt(status, "restartCount") || valueAt(status, "lastState.terminated"));
  if (previous && !hasRestarted) return refusal("BadRequest", `previous terminated ${subject} not found`);
  const waiting = stringAt(pod, "spec.nodeName") ? stringAt(status, "state.waiting.reason") : "not scheduled";
  if (waiting && !hasRestarted) return refusal("BadRequest", `${subject} is waiting to start: ${waiting}`);
  const file = logFile(pod.metadata, container, previous);
  const gap =
    snapshot.gaps.find(({ what }) => what === file) ??
    snapshot.gaps.find((gap) => gap.what === "logs" && gap.namespace === namespace && gap.name === name);
  return refusal("NotCollected", `the log of ${subject} is not in the bundle${gap ? `: ${gap.message}` : ""}`);
}

function limitsOf(snapshot: Snapshot, pod: KubeObject, container: string, previous: boolean): string[] {
  const { cuts, scope } = snapshot.index;
  const { namespace, name } = pod.metadata;
  const file = logFile(pod.metadata, container, previous);
  const isAboutLog = (request: string): boolean => {
    const query = new URLSearchParams(request.split("?")[1]);
    return query.get("container") === container && (query.get("previous") === "true") === previous;
  };
  return [
    ...cuts.filter(({ what }) => what === file).map(({ message }) => message),
    ...snapshot.gaps
      .filter(
        (gap) => gap.what === "logs" && gap.namespace === namespace && gap.name === name && isAboutLog(gap.request),
      )
      .map(({ message }) => `it broke off: ${message}`),
    ...(scope.sinceSeconds ? [`kept the last ${scope.sinceSeconds} seconds`] : []),
  ].map((limit) => `the log of ${name} was collected only in part: ${limit}`);
}

function excerpt(text: string, now: number, request: ApiRequest): string {
  const { query } = request;
  const count = (name: string): number => Number(query.get(name) ?? Infinity);
  const since = query.has("sinceTime")
    ? Date.parse(query.get("sinceTime") ?? "")
    : now - count("sinceSeconds") * SECOND;
  const all = text ? text.replace(/\n$/, "").split("\n") : [];
  // The mark of a cut has no time, and stays if what was cut may have been recent enough.
  const firstRecent = since === -Infinity ? 0 : all.findLastIndex((line) => timeOf(line) < since) + 1;
  const keepsTimestamps = isSet(request, "timestamps");
  const shown = all
    .slice(Math.max(firstRecent, all.length - count("tailLines")))
    .map((line) => `${disarmLine(keepsTimestamps ? line : line.replace(TIMESTAMP, ""))}\n`)
    .join("");
  return query.has("limitBytes") ? Buffer.from(shown).toString("utf8", 0, count("limitBytes")) : shown;
}

/** A followed log ends like any other, as that of a container which has stopped does. */
export function podLog(snapshot: Snapshot, pod: KubeObject, request: ApiRequest): Reply {
  const { query } = request;
  const { name } = pod.metadata;
  if (knownOf(pod) !== undefined) return refusal("NotCollected", `the logs of pod "${name}" are not in the bundle`);
  const invalid = COUNTS.find((count) => !/^\d+$/.test(query.get(count) ?? "0"));
  if (invalid) return refusal("BadRequest", `${invalid} must be a whole number`);
  if (query.has("sinceTime") && Number.isNaN(Date.parse(query.get("sinceTime") ?? "")))
    return refusal("BadRequest", "sinceTime must be a time such as 2026-03-02T09:14:00Z");

  const main = containersOf(pod);
  const names = [...main, ...listAt(pod, "spec.initContainers"), ...listAt(pod, "spec.ephemeralContainers")].map(
    (container) => stringAt(container, "name"),
  );
  const container = query.get("container") || (main.length === 1 ? names[0] : undefined);
  if (container === undefined)
    return refusal(
      "BadRequest",
      `a container name must be specified for pod ${name}, choose one of: [${names.join(" ")}]`,
    );
  if (!names.includes(container)) return refusal("BadRequest", `container ${container} is not valid for pod ${name}`);

  const previous = isSet(request, "previous");
  const text = snapshot.files.get(logFile(pod.metadata, container, previous));
  if (text === undefined) return explainAbsence(snapshot, pod, container, previous);
  return textReply(excerpt(text, snapshot.now, request), limitsOf(snapshot, pod, container, previous));
}
