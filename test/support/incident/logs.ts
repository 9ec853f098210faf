// The stand-in's `log` subresource.
import { failure, text, type Reply } from "./replies.ts";
import { ago, type Fields } from "./values.ts";
import type { PodLogs } from "./workload.ts";

function selectLines(log: string, query: URLSearchParams) {
  const since = query.has("sinceSeconds") ? ago(Number(query.get("sinceSeconds"))) : (query.get("sinceTime") ?? 0);
  const lines = log.split("\n");
  if (lines.at(-1) === "") lines.pop();
  // A line without a time of its own was written with the line before it.
  let time = ago(120);
  const recent = lines.flatMap((line) => {
    time = line.match(/\d{4}-\d\d-\d\dT[\d:.]+Z/)?.[0] ?? time;
    if (new Date(time) < new Date(since)) return [];
    return query.get("timestamps") === "true" ? `${time} ${line}\n` : `${line}\n`;
  });
  return recent.slice(Math.max(0, recent.length - Number(query.get("tailLines") ?? Infinity)));
}

export function logReply({ metadata, spec, status }: Fields, logs: PodLogs | undefined, query: URLSearchParams): Reply {
  if (!spec.nodeName) return text("");
  const name = query.get("container") ?? spec.containers[0].name;
  const statuses = [...(status.containerStatuses ?? []), ...(status.initContainerStatuses ?? [])];
  const { restartCount, state } = statuses.find((entry) => entry.name === name) ?? {};
  const previous = query.get("previous") === "true";
  const container = `container "${name}" in pod "${metadata.name}"`;
  if (!restartCount && previous) return failure(400, `previous terminated ${container} not found`);
  if (!restartCount && state?.waiting) return failure(400, `${container} is waiting to start: ${state.waiting.reason}`);
  const lines = selectLines(logs?.[previous ? "previous" : "current"] ?? "", query);
  return text(Buffer.from(lines.join("")).subarray(0, Number(query.get("limitBytes") ?? Infinity)));
}
