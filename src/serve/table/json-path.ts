// The JSONPath of printer columns. A bundle chooses these paths, and the libraries evaluate filters as scripts.
import { textAt } from "../../kube/describe/values.ts";
import { isRecord } from "../../kube/objects.ts";

const STEP =
  /\.(?<field>(?:\\.|[^.[\\])+)|\.?\[(?:['"](?<key>[^'"]*)['"]|(?<index>-?\d+|\*)|\?\(@\.(?<path>[\w.]+) *(?<operator>[=!]=) *['"]?(?<value>[^'" )][^'")]*)['"]? *\))\]/gy;

function follow(
  from: unknown,
  { field, key, index, path, operator, value }: Record<string, string | undefined>,
): unknown[] {
  const name = field?.replace(/\\(.)/g, "$1") ?? key;
  if (name !== undefined) return isRecord(from) && Object.hasOwn(from, name) ? [from[name]] : [];
  if (!Array.isArray(from)) return [];
  if (path) return from.filter((item) => (textAt(item, path) === value) === (operator === "=="));
  return index === "*" ? from : [from.at(Number(index))];
}

/** Reads the first value at a path, as the API server does. A path in a syntax not known here finds nothing. */
export function jsonPathReader(path: string): (object: unknown) => unknown {
  const steps = [...path.matchAll(STEP)];
  if (steps.map(([step]) => step).join("") !== path) return () => undefined;
  return (object) =>
    steps.reduce((values, { groups = {} }) => values.flatMap((value) => follow(value, groups)), [object])[0];
}
