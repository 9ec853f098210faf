// Step 4 of the diagnosis: puts each symptom under the deepest failure that explains it, and ranks what is left.
import { keyOf, type ObjectRef } from "../kube/objects.ts";
import type { Cause } from "./causes.ts";
import { CONFIDENCES, type Evidence, type Finding, type Severity } from "./report-schema.ts";
import type { Defect } from "./rule.ts";
import { groupBy } from "./scene.ts";

export interface Diagnosis extends Defect {
  cause: Cause;
  /** What shows the symptom. Absent for a defect of structure. */
  sufferer?: ObjectRef;
  /** Set for work that is merely under way: what waits for it is no fault either. */
  excuses?: boolean;
  /** Set for what does nothing but wait, and has not been failing for long. */
  isExcusable?: boolean;
  /** Set for a controller that is down, which weighs more than the objects that it has today. */
  isOutage?: boolean;
}

const MAX_EVIDENCE = 4;
const OUTAGE_WEIGHT = 5;
const GRAVITY: Diagnosis["severity"][] = ["error", "warning", "aside", "info", "latent"];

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
    const parent = candidates.find(({ excuses }) => !excuses) ?? candidates.find(() => diagnosis.isExcusable);
    if (!parent) continue;
    parents.set(diagnosis, parent);
    shortcuts.set(diagnosis, parent);
  }
  return parents;
}

/** The gravest of a fault's members. What waits for work under way is no fault, and a note adds nothing to a cause. */
function gravityOf(roots: Diagnosis[], members: Diagnosis[]): Diagnosis["severity"] {
  if (roots.every(({ excuses }) => excuses)) return "info";
  const counted = [...roots, ...members.filter(({ severity }) => severity !== "info")];
  return GRAVITY.find((severity) => counted.some((member) => member.severity === severity)) ?? "latent";
}

/** The lead's own evidence, the best of what it explains, and then its like. Lines that differ only in numbers are one. */
function evidenceOf(roots: Diagnosis[], members: Diagnosis[]): Evidence[] {
  const cited = ({ evidence = [] }: Diagnosis): Evidence[] => evidence.filter((item) => item !== undefined);
  const [own = [], ...alike] = roots.slice(0, MAX_EVIDENCE * 5).map(cited);
  // "Dependency is not ready" adds nothing to the tree of what is stopped.
  const explained = members
    .slice(roots.length)
    .filter(({ cause, sufferer }) => cause !== "unknown" && (sufferer || own.length < 2))
    .slice(0, MAX_EVIDENCE * 5)
    .flatMap((member) => cited(member).slice(0, 1));
  const all = [
    ...own.slice(0, 2),
    ...explained.slice(0, 1),
    ...own.slice(2),
    ...alike.flatMap((items) => items.slice(0, 1)),
    ...explained.slice(1),
  ];
  const gists = all.map(({ excerpt }) => excerpt.slice(-120).replace(/\d+|[a-z]+-controller/g, ""));
  return all.filter((_, at) => gists.indexOf(gists[at] ?? "") === at).slice(0, MAX_EVIDENCE);
}

function affectedBy(members: Diagnosis[], parents: Map<Diagnosis, Diagnosis>): Finding["affected"] {
  const affected = new Map<string, Finding["affected"][number]>();
  const add = ({ kind, namespace, name }: ObjectRef, parent: ObjectRef | undefined): void => {
    const [key, via] = [keyOf({ kind, namespace, name }), parent && keyOf(parent)];
    if (!affected.has(key))
      affected.set(key, { kind, namespace, name, via: via && affected.has(via) ? via : undefined });
  };
  const headOf = (member: Diagnosis | undefined): ObjectRef | undefined => member?.sufferer ?? member?.stops?.[0];
  for (const member of members) {
    const head = headOf(member);
    if (head) add(head, headOf(parents.get(member)));
  }
  for (const { stops = [], sufferer } of members) for (const ref of stops) add(ref, sufferer);
  return [...affected.values()];
}

function byOrder<Item>(order: (item: Item) => number[]): (a: Item, b: Item) => number {
  return (a, b) => {
    const [first, second] = [order(a), order(b)];
    return first.map((value, at) => value - (second[at] ?? 0)).find(Boolean) ?? 0;
  };
}

export function fold(diagnoses: Diagnosis[]): Finding[] {
  const parents = parentsOf(diagnoses);
  const children = new Map<Diagnosis, Diagnosis[]>();
  for (const [child, parent] of parents) if (!children.get(parent)?.push(child)) children.set(parent, [child]);
  const groups = groupBy(
    diagnoses.filter((diagnosis) => !parents.has(diagnosis)),
    ({ cause, variant, fault }) => `${cause} ${variant} ${fault}`,
  );

  const faults = [...groups.values()].map((roots) => {
    const [lead] = roots.sort(
      byOrder((root) => [
        CONFIDENCES.indexOf(root.confidence),
        Number(!children.has(root)),
        GRAVITY.indexOf(root.severity),
      ]),
    );
    const members = [...roots];
    for (const member of members) for (const child of children.get(member) ?? []) members.push(child);
    const [gravity, affected] = [gravityOf(roots, members), affectedBy(members, parents)];
    const weight = affected.length + OUTAGE_WEIGHT * members.filter(({ isOutage }) => isOutage).length;
    const isInferred = !members.some(({ isObserved }) => isObserved);
    const order = [
      GRAVITY.indexOf(gravity),
      Number(lead.cause === "unknown"),
      Number(isInferred),
      Number(Boolean(lead.mayFollow)),
      -weight,
      CONFIDENCES.indexOf(lead.confidence),
    ];
    return { lead, gravity, affected, evidence: evidenceOf(roots, members), order };
  });

  const aside: Severity = faults.some(({ gravity }) => gravity === "error") ? "info" : "warning";
  return faults.sort(byOrder(({ order }) => order)).flatMap(({ lead, gravity, affected, evidence }) => {
    if (gravity === "latent") return [];
    const {
      cause,
      variant,
      confidence,
      title,
      subject: { kind, namespace, name },
      explanation,
      nextSteps,
    } = lead;
    const severity = gravity === "aside" ? aside : gravity;
    return [
      {
        rule: `${cause}/${variant}`,
        cause,
        severity,
        confidence,
        title,
        subject: { kind, namespace, name },
        explanation,
        evidence,
        affected,
        nextSteps,
      },
    ];
  });
}
