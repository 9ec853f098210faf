// Which objects a list asks for.
import { textAt } from "../kube/describe/values.ts";
import { type KubeObject, labelsOf } from "../kube/objects.ts";
import { parseSelector, type Requirement, satisfies } from "../kube/selectors.ts";

interface FieldTerm {
  path: string;
  value: string;
  isNegated: boolean;
}

export interface Selection {
  namespace?: string;
  labels: Requirement[];
  fields: FieldTerm[];
}

const LABEL_TERM = /^\s*(!\s*[\w./-]+|[\w./-]+(\s*(==?|!=)\s*[\w.-]*|\s+(not)?in\s*\([\w.,\s-]*\))?)\s*$/;
/** The selectable fields whose name is not their path. */
const FIELD_PATHS = new Map([
  ["source", "source.component"],
  ["status.successful", "status.succeeded"],
]);

function fieldTermOf(term: string): FieldTerm | undefined {
  const [, field, operator, value = ""] = /^([\w.]+)(!=|==?)(.*)$/.exec(term) ?? [];
  if (!field) return undefined;
  return { path: FIELD_PATHS.get(field) ?? field, value: value.replace(/\\(.)/g, "$1"), isNegated: operator === "!=" };
}

/** The selection, or the selector that cannot be read. */
export function selectionOf(query: URLSearchParams, namespace: string | undefined): Selection | { invalid: string } {
  const labelSelector = query.get("labelSelector") ?? "";
  const fieldSelector = query.get("fieldSelector") ?? "";
  const labelTerms = labelSelector ? labelSelector.split(/,(?![^(]*\))/) : [];
  if (!labelTerms.every((term) => LABEL_TERM.test(term))) return { invalid: labelSelector };
  const fields = (fieldSelector.match(/(?:\\.|[^,])+/g) ?? []).map(fieldTermOf);
  if (!fields.every((term) => term !== undefined)) return { invalid: fieldSelector };
  return { namespace, labels: parseSelector(labelSelector), fields };
}

/** The value that a field must have, if the selection names one. */
export function requiredValue({ fields }: Selection, path: string): string | undefined {
  return fields.find((term) => term.path === path && !term.isNegated)?.value;
}

export function isInScope({ namespace }: Selection, object: KubeObject): boolean {
  return namespace === undefined || object.metadata.namespace === namespace;
}

export function matches({ labels, fields }: Selection, object: KubeObject): boolean {
  return (
    satisfies(labelsOf(object), labels) &&
    fields.every(({ path, value, isNegated }) => {
      // Kubernetes leaves out a field that is false or zero, and still selects by it.
      const actual = textAt(object, path, ["false", "0"].includes(value) ? value : "");
      return (actual === value) !== isNegated;
    })
  );
}
