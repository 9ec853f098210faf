// The columns of custom kinds.
import type { Snapshot } from "../../bundle/snapshot.ts";
import { isFluxGroup, readinessOf } from "../../flux/kinds.ts";
import type { ApiResource } from "../../kube/api.ts";
import { humanDuration } from "../../kube/age.ts";
import { listAt, numberAt, stringAt } from "../../kube/objects.ts";
import { resourceName } from "../../kube/resources.ts";
import { AGE, type Column, column, NAME } from "./column.ts";
import { jsonPathReader } from "./json-path.ts";

const FLUX_COLUMNS = [
  AGE,
  column("Ready", (object) => readinessOf(object)?.status ?? null),
  column("Status", (object) => readinessOf(object)?.message ?? null),
];

function declaredColumn(declaration: unknown): Column {
  const read = jsonPathReader(stringAt(declaration, "jsonPath"));
  const isDate = stringAt(declaration, "type") === "date";
  return {
    name: stringAt(declaration, "name"),
    isWide: Boolean(numberAt(declaration, "priority")),
    fitsOutline: (outline) => read(outline) !== undefined,
    cell(object, now) {
      const value = read(object) ?? null;
      if (typeof value === "string") return isDate ? humanDuration(now - Date.parse(value)) : value;
      return value === null ? null : JSON.stringify(value);
    },
  };
}

/** Those that the kind's CRD declares. Failing that, a Flux kind shows its readiness and any other only its age. */
export function customColumns(snapshot: Snapshot, resource: ApiResource, version: string): Column[] {
  const definition = snapshot.find({ kind: "CustomResourceDefinition", name: resourceName(resource) });
  const served = listAt(definition, "spec.versions").find((candidate) => stringAt(candidate, "name") === version);
  const declared = listAt(served, "additionalPrinterColumns").map(declaredColumn);
  return [NAME, ...(declared.length > 0 ? declared : isFluxGroup(resource.group) ? FLUX_COLUMNS : [AGE])];
}
