import { listAt, stringAt, stringMapAt, stringsAt } from "./objects.ts";

export interface Requirement {
  key: string;
  operator: string;
  values: string[];
}

/** The requirements of a LabelSelector object (`matchLabels`, `matchExpressions`). */
export function requirementsOf(selector: unknown): Requirement[] {
  return [
    ...Object.entries(stringMapAt(selector, "matchLabels")).map(([key, value]) => ({
      key,
      operator: "In",
      values: [value],
    })),
    ...listAt(selector, "matchExpressions").map((expression) => ({
      key: stringAt(expression, "key"),
      operator: stringAt(expression, "operator"),
      values: stringsAt(expression, "values"),
    })),
  ];
}

/** Reads a selector as it is typed on a command line: `a=b,c notin (d,e),!f`. */
export function parseSelector(text: string): Requirement[] {
  const terms = text.match(/(?:[^,(]|\([^()]*\))+/g) ?? [];
  return terms.flatMap((term) => {
    const [, negated, key, operator, operand = ""] =
      /^(!?)\s*([^\s=!]+)\s*(==|!=|=|notin\b|in\b)?(.*)$/.exec(term.trim()) ?? [];
    if (!key) return [];
    if (!operator) return [{ key, operator: negated ? "DoesNotExist" : "Exists", values: [] }];
    const values = operand.replace(/[()\s]/g, "").split(",");
    return [{ key, operator: operator === "!=" || operator === "notin" ? "NotIn" : "In", values }];
  });
}

export function formatSelector(requirements: readonly Requirement[]): string {
  return requirements
    .map(({ key, operator, values }) => {
      if (operator === "Exists") return key;
      if (operator === "DoesNotExist") return `!${key}`;
      if (operator === "In" && values.length === 1) return `${key}=${values[0]}`;
      return `${key} ${operator.toLowerCase()} (${values.join(",")})`;
    })
    .join(",");
}

export function satisfies(labels: Record<string, string>, requirements: readonly Requirement[]): boolean {
  return requirements.every(({ key, operator, values }) => {
    const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
    if (operator === "Exists") return value !== undefined;
    if (operator === "DoesNotExist") return value === undefined;
    const listed = value !== undefined && values.includes(value);
    return operator === "NotIn" ? !listed : listed;
  });
}

/** Whether a LabelSelector object selects these labels. An empty one selects everything. */
export function selects(selector: unknown, labels: Record<string, string>): boolean {
  return satisfies(labels, requirementsOf(selector));
}
