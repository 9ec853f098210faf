// Step 4 of the diagnosis: puts each symptom under the deepest failure that explains it, and ranks what is left.
import { keyOf, type ObjectRef } from "../kube/objects.ts";
import type { Cause } from "./causes.ts";
import { CONFIDENCES, type Evidence, type Finding, SEVERITIES, type Severity } from "./report-schema.ts";
import type { Defect } from "./rule.ts";
import { groupBy } from "./scene.ts";

export interface Diagnosis extends Defect {
  cause: Cause;
  /** What shows the symptom. Absent for a defect of structure. */
  sufferer?: ObjectRef;
  /** Set for work that is merely under way: what waits for it is no fault either. */
  excuses?: boolean;
}

const MAX_EVIDENCE = 4;

/** Maps each diagnosis to the one that explains it. Of several that break one thing, the earliest given counts. */
function parentsOf(diagnoses: Diagnosis[]): Map<Diagnosis, Diagnosis> {
  const breakers = groupBy(
    diagnoses.flatMap((diagnosis) => (diagnosis.breaks ?? []).map((key) => ({ key, diagnosis }))),
    ({ key }) => key,
  );
  const parents = new Map<Diagnosis, Diagnosis>();
  // Union-find over the trees built so far keeps a chain of thousands linear, and refuses the link that closes a ring.
  const shortcuts = new Map<Diagnosis, Diagnosis>();
  const rootOf = (start: Diagnosis): Diagnosis => {
    const path = [start];
    for (let next = shortcuts.get(start); next; next = shortcuts.get(next)) path.push(next);
    const root = path.pop() ?? start;
    for (const step of path) shortcuts.set(step, root);
    return root;
  };
  for (const diagnosis of diagnoses) {
    const candidates = (diagnosis.restsOn ?? [])
      .flatMap((key) => breakers.get(key)?.slice(0, 3) ?? [])
      .map((breaker) => breaker.diagnosis)
      .filter((other) => rootOf(other) !== diagnosis);
    // Work under way excuses only a wait, and only if nothing else that is waited for is broken.
    const parent = candidates.find(({ excuses }) => !excuses) ?? candidates.find(() => diagnosis.cause === "unknown");
    if (!parent) continue;
    parents.set(diagnosis, parent);
    shortcuts.set(diagnosis, parent);
  }
  return parents;
}

function severityOf(roots: Diagnosis[], members: Diagnosis[]): Severity | undefined {
  if (roots.every(({ excuses }) => excuses)) return "info";
  return SEVERITIES.find((severity) =>
    members.some((member) => member.severity === severity && (severity !== "info" || roots.includes(member))),
  );
}

function evidenceOf(members: Diagnosis[]): Evidence[] {
  const [own = [], ...others] = members
    .slice(0, 50)
    .map(({ evidence = [] }) => evidence.filter((item) => item !== undefined));
  // Of the others, those that say something of their own: "dependency is not ready" adds nothing.
  const telling = others.flatMap((items, at) =>
    members[at + 1]?.cause === "unknown" && own.length > 0 ? [] : items.slice(0, 1),
  );
  const all = [...own.slice(0, 2), ...telling.slice(0, 1), ...own.slice(2), ...telling.slice(1)];
  return all
    .filter(({ excerpt }, at) => all.findIndex((item) => item.excerpt === excerpt) === at)
    .slice(0, MAX_EVIDENCE);
}

function affectedBy(members: Diagnosis[], parents: Map<Diagnosis, Diagnosis>): Finding["affected"] {
  const affected = new Map<string, Finding["affected"][number]>();
  const add = ({ kind, namespace, name }: ObjectRef, parent: ObjectRef | undefined): void => {
    const [key, via] = [keyOf({ kind, namespace, name }), parent && keyOf(parent)];
    if (!affected.has(key))
      affected.set(key, { kind, namespace, name, via: via && affected.has(via) ? via : undefined });
  };
  for (const member of members) if (member.sufferer) add(member.sufferer, parents.get(member)?.sufferer);
  for (const { stops = [], sufferer } of members) for (const ref of stops) add(ref, sufferer);
  return [...affected.values()];
}

export function fold(diagnoses: Diagnosis[]): Finding[] {
  const parents = parentsOf(diagnoses);
  const children = new Map<Diagnosis, Diagnosis[]>();
  for (const [child, parent] of parents) if (!children.get(parent)?.push(child)) children.set(parent, [child]);
  const gravity = ({ severity }: Diagnosis): number =>
    severity === "latent" ? SEVERITIES.length : SEVERITIES.indexOf(severity);
  const certainty = ({ confidence }: Pick<Finding, "confidence">): number => CONFIDENCES.indexOf(confidence);

  const faults = groupBy(
    diagnoses.filter((diagnosis) => !parents.has(diagnosis)),
    ({ cause, variant, fault }) => `${cause} ${variant} ${fault}`,
  );
  const ranked = [...faults.values()].flatMap((roots) => {
    const [lead] = roots.sort(
      (a, b) =>
        certainty(a) - certainty(b) || Number(children.has(b)) - Number(children.has(a)) || gravity(a) - gravity(b),
    );
    const members = [...roots];
    for (const member of members) for (const child of children.get(member) ?? []) members.push(child);
    const severity = severityOf(roots, members);
    if (!severity) return [];
    const {
      cause,
      variant,
      confidence,
      title,
      subject: { kind, namespace, name },
      explanation,
      nextSteps,
    } = lead;
    const finding: Finding = {
      rule: `${cause}/${variant}`,
      cause,
      severity,
      confidence,
      title,
      subject: { kind, namespace, name },
      explanation,
      evidence: evidenceOf(members),
      affected: affectedBy(members, parents),
      nextSteps,
    };
    return [{ finding, isObserved: members.some(({ isObserved }) => isObserved) }];
  });
  const order = ({ finding, isObserved }: (typeof ranked)[number]): number[] => [
    SEVERITIES.indexOf(finding.severity),
    Number(finding.cause === "unknown"),
    Number(!isObserved),
    -finding.affected.length,
    certainty(finding),
  ];
  return ranked
    .sort(
      (a, b) =>
        order(a)
          .map((value, at) => value - (order(b)[at] ?? 0))
          .find(Boolean) ?? 0,
    )
    .map(({ finding }) => finding);
}
