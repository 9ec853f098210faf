// What the policy languages have in common. Each is read into effects, which decide.ts weighs.
import type { KubeObject } from "../../kube/objects.ts";
import type { Snapshot } from "../../bundle/snapshot.ts";
import type { Connection } from "./flow.ts";
import type { Labels } from "./labels.ts";
import type { Truth } from "./truth.ts";

export type Direction = "egress" | "ingress";

export interface PodEnd {
  type: "pod";
  namespace: string;
  labels: Labels;
  namespaceLabels: Labels;
  serviceAccount?: string;
  address?: string;
}

/** One end of a connection as policies see it. To them a pod on the host's network is its node. */
export type End =
  | PodEnd
  | { type: "node"; address?: string }
  | { type: "api-server"; address?: string; isNode: Truth }
  | { type: "outside"; host: string; address?: string };

export interface CiliumSettings {
  clusterName?: string;
  /** `default`, `always` or `never`. */
  enforcement: string;
  cidrsMatchNodes: boolean;
}

export interface Traffic extends Pick<Connection, "port" | "portName" | "protocol"> {
  source: End;
  destination: End;
  /** The one of the two that the policy does not apply to. */
  peer: End;
}

/** The pod whose policies are asked, and for which direction. */
export interface Side {
  snapshot: Snapshot;
  /** Set where Cilium enforces the policies. */
  cilium?: CiliumSettings;
  pod: PodEnd;
  direction: Direction;
}

export interface Rule {
  action: "allow" | "deny" | "pass";
  matches: Truth;
}

/** Tiers are asked in this order. `custom` stands for Calico's other tiers, whose order a bundle does not hold. */
export const TIERS = ["admin", "custom", "default", "baseline"] as const;

/** The place of Kubernetes policies among Calico's. */
export const KUBERNETES_ORDER = 1000;

export interface Effect {
  /** Absent for a setting, and for policies that could not be read. */
  policy?: KubeObject;
  tier: (typeof TIERS)[number];
  order: number;
  applies: Truth;
  /** Whether what no rule of the tier matches is denied. */
  isolates: boolean;
  rules(traffic: Traffic): Rule[];
}
