import { listAt, stringsAt, valueAt } from "../objects.ts";
import { listField, NONE, optionalField, type Row } from "./rows.ts";
import { hasMapAt, pairsAt, sortedBy, textAt } from "./values.ts";

function tolerationText(toleration: unknown): string {
  const [key, value, effect, operator, seconds] = ["key", "value", "effect", "operator", "tolerationSeconds"].map(
    (name) => textAt(toleration, name),
  );
  const taint = `${key}${value && `=${value}`}${effect && `:${effect}`}`;
  return [taint, operator === "Exists" && "op=Exists", seconds && `for ${seconds}s`].filter(Boolean).join(" ");
}

function expressionText(expression: unknown): string {
  const key = textAt(expression, "key");
  const operator = textAt(expression, "operator");
  if (operator === "Exists") return key;
  if (operator === "DoesNotExist") return `!${key}`;
  return `${key} ${operator.toLowerCase()} (${stringsAt(expression, "values").sort().join(",")})`;
}

function selectorText(selector: unknown): string {
  const terms = [...pairsAt(selector, "matchLabels"), ...listAt(selector, "matchExpressions").map(expressionText)];
  return sortedBy(terms, (term) => term.replace(/^!/, "")).join(",") || NONE;
}

function spreadText(constraint: unknown): string {
  const rule = `${textAt(constraint, "topologyKey")}:${textAt(constraint, "whenUnsatisfiable")}`;
  const scope = hasMapAt(constraint, "labelSelector")
    ? ` for selector ${selectorText(valueAt(constraint, "labelSelector"))}`
    : "";
  return `${rule} when max skew ${textAt(constraint, "maxSkew")} is exceeded${scope}`;
}

export function schedulingRows(pod: unknown): Row[] {
  const sortedAt = (path: string, key: string): unknown[] => sortedBy(listAt(pod, path), (item) => textAt(item, key));
  const spread = sortedAt("spec.topologySpreadConstraints", "topologyKey").map(spreadText);
  return [
    ...optionalField("QoS Class", textAt(pod, "status.qosClass")),
    listField("Node-Selectors", pairsAt(pod, "spec.nodeSelector")),
    listField("Tolerations", sortedAt("spec.tolerations", "key").map(tolerationText)),
    ...optionalField("Topology Spread Constraints", spread.join("\n")),
  ];
}
