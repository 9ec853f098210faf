// What `kubectl get` prints. The API server chooses the columns and fills the cells, so here the bundle must.
import type { Snapshot } from "../../bundle/snapshot.ts";
import type { ApiResource } from "../../kube/api.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { resourceName } from "../../kube/resources.ts";
import { knownOf } from "../outlines.ts";
import { CLUSTER_COLUMNS } from "./cluster.ts";
import { UNKNOWN } from "./column.ts";
import { customColumns } from "./custom.ts";
import { NETWORK_COLUMNS } from "./network.ts";
import { POD_COLUMNS } from "./pods.ts";
import { WORKLOAD_COLUMNS } from "./workloads.ts";

const API_VERSION = "meta.k8s.io/v1";
const BUILT_IN = new Map(
  Object.entries({ pods: POD_COLUMNS, ...WORKLOAD_COLUMNS, ...NETWORK_COLUMNS, ...CLUSTER_COLUMNS }),
);

/** Ages count back from the time of collection. kubectl asks for whole objects when it has to sort. */
export function tableOf(
  snapshot: Snapshot,
  resource: ApiResource,
  version: string,
  objects: KubeObject[],
  includesObjects: boolean,
): object {
  const columns = BUILT_IN.get(resourceName(resource)) ?? customColumns(snapshot, resource, version);
  const columnDefinitions = columns.map(({ name, isWide }) => ({
    name,
    type: "string",
    format: name === "Name" ? "name" : "",
    description: "",
    priority: isWide ? 1 : 0,
  }));
  const { now } = snapshot;
  const rows = objects.map((object) => {
    const isWhole = knownOf(object) === undefined;
    const { metadata } = object;
    return {
      cells: columns.map((column) => (isWhole || column.fitsOutline?.(object) ? column.cell(object, now) : UNKNOWN)),
      object: includesObjects ? object : { apiVersion: API_VERSION, kind: "PartialObjectMetadata", metadata },
    };
  });
  return { apiVersion: API_VERSION, kind: "Table", columnDefinitions, rows };
}
