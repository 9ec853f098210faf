// Walks the tiers as a network plugin does. Where a rule may or may not match, both ways are followed.
import { type KubeObject, stringAt } from "../../kube/objects.ts";
import { type Effect, type Rule, TIERS, type Traffic } from "./model.ts";
import { every, type Truth } from "./truth.ts";

/** One way in which the traffic can end. */
export interface Ending {
  /** `isolate`: the pod is isolated and no rule matched. */
  action: Rule["action"] | "isolate";
  policies: KubeObject[];
  /** Whether it ends so, if it gets that far. */
  happens: Truth;
}

function policiesOf(effects: Effect[]): KubeObject[] {
  return [...new Set(effects.flatMap(({ policy }) => policy ?? []))];
}

function byOrder(a: Effect, b: Effect): number {
  const [first, second] = [a.policy?.metadata.name ?? "", b.policy?.metadata.name ?? ""];
  return a.order - b.order || (first < second ? -1 : Number(first > second));
}

function endingsInTier(effects: Effect[], traffic: Traffic): Ending[] {
  const endings: Ending[] = [];
  for (const effect of effects.toSorted(byOrder))
    for (const { action, matches } of effect.rules(traffic)) {
      const happens = every([effect.applies, matches]);
      if (happens) endings.push({ action, policies: policiesOf([effect]), happens });
      if (happens === true) return endings;
    }
  const isolating = effects.filter(({ isolates }) => isolates);
  const certain = isolating.filter(({ applies }) => applies === true);
  if (certain.length > 0) return [...endings, { action: "isolate", policies: policiesOf(certain), happens: true }];
  // A policy that allows the traffic whenever it applies cannot be what shuts it out.
  const doubtful = isolating.filter(
    (effect) => !effect.policy || effect.rules(traffic).find(({ matches }) => matches)?.matches !== true,
  );
  return [
    ...endings,
    ...doubtful.map((effect): Ending => ({
      action: "isolate",
      policies: policiesOf([effect]),
      happens: effect.applies,
    })),
  ];
}

function endingsInCustomTiers(effects: Effect[], traffic: Traffic): Ending[] {
  const tierOf = ({ policy }: Effect): string => stringAt(policy, "spec.tier");
  return [...new Set(effects.map(tierOf))].flatMap((tier) =>
    endingsInTier(
      effects.filter((effect) => tierOf(effect) === tier),
      traffic,
    ).map((ending) => ({ ...ending, happens: { turnsOn: `the order and default action of the Calico tier ${tier}` } })),
  );
}

/** Every way in which the traffic can end. Only the last is certain once reached. */
export function endingsOf(effects: Effect[], traffic: Traffic): Ending[] {
  const endings: Ending[] = [];
  for (const tier of TIERS) {
    const own = effects.filter((effect) => effect.tier === tier);
    const found = (tier === "custom" ? endingsInCustomTiers : endingsInTier)(own, traffic);
    const last = found.at(-1);
    const isFinal = last?.happens === true && last.action !== "pass";
    const passing = found.find(({ action }) => action === "pass");
    for (const ending of found) {
      if (ending.action === "pass") continue;
      // What follows a rule that may pass the traffic on may never be reached.
      endings.push(passing && ending.happens === true ? { ...ending, happens: passing.happens } : ending);
    }
    if (isFinal && !passing) return endings;
  }
  return [...endings, { action: "allow", policies: [], happens: true }];
}
