import { type Requirement, requirementsOf, satisfies } from "../../kube/selectors.ts";
import { every, type Truth } from "./truth.ts";

export interface Labels {
  known: Record<string, string>;
  /** Set where there may be more labels than are known. */
  rest?: { turnsOn: string };
}

export function meets({ known, rest }: Labels, requirement: Requirement): Truth {
  return rest && !Object.hasOwn(known, requirement.key) ? rest : satisfies(known, [requirement]);
}

export function isSelected(labels: Labels, selector: unknown): Truth {
  return every(requirementsOf(selector).map((requirement) => meets(labels, requirement)));
}

export function withLabels(labels: Labels, more: Record<string, string>): Labels {
  return { ...labels, known: { ...labels.known, ...more } };
}
