import { kubectl } from "../commands.ts";
import * as links from "../links.ts";
import type { Rule } from "../rule.ts";
import { gist } from "../words.ts";

const REPAIRS: [RegExp, string][] = [
  [/Insufficient|Too many pods/, "Add a node or free some room, or lower the controllers' requests with a patch."],
  [
    /taint/,
    "Add a toleration for the taint to the controllers (flux bootstrap --toleration-keys), or a node without it.",
  ],
  [/affinity|selector/, "Correct the controllers' node selector or affinity, or label a node to match."],
];

export const scheduling: Rule = {
  cause: "scheduling",
  explain(_, { outage, symptoms, subject }) {
    const said = symptoms.map(({ text }) => text).find(Boolean) ?? "";
    if (outage?.phase !== "unscheduled" || /PersistentVolumeClaim|volume node affinity/i.test(said)) return undefined;
    return {
      variant: "unschedulable",
      fault: "",
      confidence: said ? "confirmed" : "likely",
      title: `No node can take ${subject.name}`,
      explanation: said
        ? `Its pod is pending. The scheduler says: ${gist(said, 300)}.`
        : "Its pod is pending and no scheduler has said why, so the scheduler itself may be down.",
      restsOn: /not-ready|unreachable|-pressure|network-unavailable/.test(said) ? [links.ROOM_ON_NODES] : [],
      nextSteps: [
        kubectl("describe", outage.pod),
        "kubectl describe nodes",
        ...REPAIRS.filter(([pattern]) => pattern.test(said)).map(([, repair]) => repair),
      ],
    };
  },
};
