import type { ObjectRef } from "../kube/objects.ts";
import type { Cause } from "./causes.ts";
import type { Symptom, Trouble } from "./observe/trouble.ts";
import type { Confidence, Evidence, Severity } from "./report-schema.ts";
import type { Scene } from "./scene.ts";

/** What a rule makes of something. `breaks` and `restsOn` hold keys of objects, or those of links.ts. */
export interface Opinion {
  /** Which of the rule's cases this is. */
  variant: string;
  /** Opinions of one variant with the same `fault` become one finding, however many objects they are about. */
  fault: string;
  confidence: Confidence;
  title: string;
  explanation: string;
  nextSteps: string[];
  /** The thing to repair, where that is not what shows the symptom. */
  subject?: ObjectRef;
  /** Beyond the symptom's own. */
  evidence?: (Evidence | undefined)[];
  /** The connection that this says is cut, which the probe can confirm or rule out: a target as for `links.flow`. */
  cutTo?: string;
  /** Set where something is absent that another failing object may have been meant to create. It then ranks after that. */
  mayFollow?: boolean;
  /** What does not work as long as this lasts. */
  breaks?: string[];
  /** What would explain this, if another opinion breaks it. */
  restsOn?: string[];
}

/** An opinion about the cluster's structure. It becomes an error once it explains one. */
export interface Defect extends Opinion {
  subject: ObjectRef;
  /** `aside`: a warning, but only a note beside a root cause. `latent`: not reported unless it explains something. */
  severity: Severity | "aside" | "latent";
  /** What it stops, beyond the failures that rest on it. */
  stops?: ObjectRef[];
  /** Set where something was seen to fail, which ranks above what only looks wrong. */
  isObserved?: boolean;
}

export interface Rule {
  cause: Cause;
  /** Claims an error by what it says. Rules are asked in the order of rules/index.ts, and the first claim stands. */
  explain?(symptom: Symptom, trouble: Trouble, scene: Scene): Opinion | undefined;
  /** Infers from the circumstances, when no rule understood any of a trouble's errors. */
  presume?(trouble: Trouble, scene: Scene): Opinion | undefined;
  /** Looks for causes that log nothing. */
  check?(scene: Scene): Defect[];
}
