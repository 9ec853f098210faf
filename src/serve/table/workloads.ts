import { humanDuration } from "../../kube/age.ts";
import { pairsAt, sortedBy, textAt } from "../../kube/describe/values.ts";
import { conditionOf, type KubeObject, listAt, numberAt, stringAt, timeAt, valueAt } from "../../kube/objects.ts";
import { formatSelector, requirementsOf } from "../../kube/selectors.ts";
import { imagesOf, replicasOf } from "../../kube/workloads.ts";
import { AGE, type Column, column, count, NAME, NONE, outlined, pluck, text, UNKNOWN, wide } from "./column.ts";

export function selectorColumn(name: string, path: string): Column {
  const sorted = (object: KubeObject): string =>
    formatSelector(sortedBy(requirementsOf(valueAt(object, path)), ({ key }) => key));
  return column(name, (object) => sorted(object) || NONE);
}

function readyOf(workload: KubeObject): string {
  const { ready, desired } = replicasOf(workload);
  return `${ready}/${desired}`;
}

function jobStatusOf(job: KubeObject): string {
  const holds = (type: string): boolean => conditionOf(job, type)?.status === "True";
  const passing = ["Suspended", "FailureTarget", "SuccessCriteriaMet"].find(holds) ?? "Running";
  return ["Complete", "Failed"].find(holds) ?? (job.metadata.deletionTimestamp ? "Terminating" : passing);
}

function completionsOf(job: KubeObject): string {
  const parallelism = numberAt(job, "spec.parallelism") ?? 0;
  const isOpenEnded = numberAt(job, "spec.completions") === undefined && parallelism > 1;
  return `${readyOf(job)}${isOpenEnded ? ` of ${parallelism}` : ""}`;
}

function durationOf(job: KubeObject, now: number): string {
  const start = timeAt(job, "status.startTime");
  return start === undefined ? "" : humanDuration((timeAt(job, "status.completionTime") ?? now) - start);
}

function targetOf(metric: unknown, status: unknown): string {
  const source = stringAt(metric, "type").replace(/^./, (letter) => letter.toLowerCase());
  const measure = ["averageUtilization", "averageValue", "value"].find((field) =>
    textAt(metric, `${source}.target.${field}`),
  );
  const unit = measure === "averageUtilization" ? "%" : "";
  const current = textAt(status, `${source}.current.${measure}`);
  const name = stringAt(metric, `${source}.name`);
  const suffix = measure === "averageValue" && ["object", "external"].includes(source) ? " (avg)" : "";
  return `${name && `${name}: `}${current ? current + unit : UNKNOWN}/${textAt(metric, `${source}.target.${measure}`)}${unit}${suffix}`;
}

function targetsOf(scaler: KubeObject): string {
  const statuses = listAt(scaler, "status.currentMetrics");
  const targets = listAt(scaler, "spec.metrics").map((metric, at) => targetOf(metric, statuses[at]));
  return `${targets.slice(0, 2).join(", ") || NONE}${targets.length > 2 ? ` + ${targets.length - 2} more...` : ""}`;
}

const READY = outlined(column("Ready", readyOf));
const TEMPLATE = wide(
  column("Containers", (workload) => pluck(workload, "spec.template.spec.containers", "name").join(",")),
  outlined(column("Images", (workload) => imagesOf(workload).join(","))),
);
const SELECTED_TEMPLATE = [...TEMPLATE, ...wide(selectorColumn("Selector", "spec.selector"))];

export const WORKLOAD_COLUMNS: Record<string, Column[]> = {
  "deployments.apps": [
    NAME,
    READY,
    count("Up-to-date", "status.updatedReplicas"),
    count("Available", "status.availableReplicas"),
    AGE,
    ...SELECTED_TEMPLATE,
  ],
  "replicasets.apps": [
    NAME,
    count("Desired", "spec.replicas"),
    count("Current", "status.replicas"),
    count("Ready", "status.readyReplicas"),
    AGE,
    ...SELECTED_TEMPLATE,
  ],
  "statefulsets.apps": [NAME, READY, AGE, ...TEMPLATE],
  "daemonsets.apps": [
    NAME,
    count("Desired", "status.desiredNumberScheduled"),
    count("Current", "status.currentNumberScheduled"),
    count("Ready", "status.numberReady"),
    count("Up-to-date", "status.updatedNumberScheduled"),
    count("Available", "status.numberAvailable"),
    column("Node Selector", (set) => pairsAt(set, "spec.template.spec.nodeSelector").join(",") || NONE),
    AGE,
    ...SELECTED_TEMPLATE,
  ],
  "jobs.batch": [
    NAME,
    column("Status", jobStatusOf),
    outlined(column("Completions", completionsOf)),
    column("Duration", durationOf),
    AGE,
    ...SELECTED_TEMPLATE,
  ],
  "horizontalpodautoscalers.autoscaling": [
    NAME,
    column("Reference", (scaler) =>
      ["kind", "name"].map((part) => stringAt(scaler, `spec.scaleTargetRef.${part}`)).join("/"),
    ),
    column("Targets", targetsOf),
    text("MinPods", "spec.minReplicas", "<unset>"),
    count("MaxPods", "spec.maxReplicas"),
    count("Replicas", "status.currentReplicas"),
    AGE,
  ],
};
