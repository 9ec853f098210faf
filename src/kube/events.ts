import { type KubeObject, numberAt, type ObjectRef, stringAt, timeAt } from "./objects.ts";

export function eventSubjectOf(event: KubeObject): ObjectRef {
  return {
    kind: stringAt(event, "involvedObject.kind"),
    namespace: stringAt(event, "involvedObject.namespace") || undefined,
    name: stringAt(event, "involvedObject.name"),
  };
}

/** When it last happened. Each generation of the events API writes that to another field. */
export function eventTimeOf(event: KubeObject): number {
  return (
    timeAt(event, "series.lastObservedTime") ??
    timeAt(event, "lastTimestamp") ??
    timeAt(event, "eventTime") ??
    timeAt(event, "metadata.creationTimestamp") ??
    0
  );
}

export function eventCountOf(event: KubeObject): number {
  return numberAt(event, "series.count") ?? numberAt(event, "count") ?? 1;
}
