import { keyOf } from "../../kube/objects.ts";
import { kubectl, logsCommand, sh } from "../commands.ts";
import { waitsOf } from "../observe/waits.ts";
import type { Rule } from "../rule.ts";
import { gist } from "../words.ts";

export const unknown: Rule = {
  cause: "unknown",
  presume({ subject, symptoms, standing, controller, outage, activity, object }, scene) {
    const said = gist(symptoms.find(({ text }) => text)?.text ?? "", 300);
    const nextSteps = [
      kubectl("describe", outage?.pod ?? subject),
      ...(controller ? [logsCommand(controller, "--since=30m")] : []),
    ];
    if (standing === "passing") {
      return {
        variant: "under-way",
        fault: "",
        confidence: "likely",
        title: `${keyOf(subject)} is still at work`,
        explanation: `It is not ready yet, but too young to count as a fault${said && `: ${said}`}. Collect again if it stays so.`,
        nextSteps,
      };
    }
    const { namespaces } = scene.snapshot.index.scope;
    const outOfScope = (object ? waitsOf(scene, object) : []).find(
      (ref) => namespaces.length > 0 && !namespaces.includes(ref.namespace ?? "") && !scene.snapshot.find(ref),
    );
    if (outOfScope) {
      return {
        variant: "out-of-scope",
        fault: keyOf(outOfScope),
        confidence: "possible",
        title: `${keyOf(subject)} waits for ${keyOf(outOfScope)}, which was not collected`,
        explanation: "The cause lies outside the namespaces that this bundle was narrowed to.",
        nextSteps: [
          `${scene.program} collect ${sh`-n ${[...namespaces, outOfScope.namespace].filter(Boolean).join(",")}`}`,
        ],
      };
    }
    return {
      variant: "unexplained",
      fault: said || keyOf(subject),
      confidence: "possible",
      title: `${keyOf(subject)} ${activity ? "logs errors" : "is not ready"}, and no rule knows why`,
      explanation: `It is the deepest thing that fails. ${said ? `It says: ${said}.` : "It gives no reason."}`,
      nextSteps,
    };
  },
};
