import { conditionOf, keyOf, type KubeObject, stringAt } from "../../kube/objects.ts";
import { eventSubjectOf } from "../../kube/events.ts";
import { helmReleaseOf, targetNamespaceOf } from "../../flux/references.ts";
import { kubectl, retryCommand, sh } from "../commands.ts";
import * as links from "../links.ts";
import { isWarning, signOfEvent, type Trouble } from "../observe/trouble.ts";
import type { Opinion, Rule } from "../rule.ts";
import { groupBy, type Scene } from "../scene.ts";
import { type Casualty, casualtiesOf } from "../structure/applied.ts";
import { fluxStateOf } from "../../flux/kinds.ts";
import { count, gist, listed } from "../words.ts";

const WAITED =
  /health check|timeout waiting for|stalled resources|deadline exceeded|timed out waiting|resource .*not ready|BackoffLimitExceeded|DeadlineExceeded|(job|pod) \S+ failed|hooks? failed|failed (pre|post)-/i;
const UNHEALTHY = /^(Health|Unhealthy)/;

/** What is wrong, and a name for it where one fault commonly stops many workloads. */
function ailmentOf({ subject, pod, signs }: Casualty): { text: string; common?: string } {
  const said = gist(signs.find(({ text }) => text)?.text ?? "");
  if (subject.kind === "Service")
    return {
      text: "It is of type LoadBalancer and has no address, so no load balancer controller has taken it, or the cloud refuses it",
      common: "load balancer",
    };
  if (subject.kind === "PersistentVolumeClaim" || /PersistentVolumeClaim/.test(said))
    return { text: `Its volume claim is not bound${said && `: ${said}`}`, common: "volume" };
  switch (pod?.phase) {
    case "image-pull":
      return { text: `Its pod cannot pull ${pod.image}: ${said}` };
    case "unscheduled":
      return { text: `No node can take its pod: ${said}`, common: "scheduling" };
    case "crashing": {
      const lastWords = pod.log?.crash ?? pod.log?.tail.findLast(({ isError }) => isError) ?? pod.log?.tail.at(-1);
      const ending =
        pod.exit?.reason === "OOMKilled"
          ? "is killed for memory"
          : pod.isKilledByProbe
            ? "is killed by its probe"
            : `exits with code ${pod.exit?.code}`;
      return {
        text: `Its container ${pod.container} ${ending}, and has restarted ${count(pod.restarts, "time")}${lastWords ? `. Its last words: ${gist(lastWords.text)}` : ""}`,
      };
    }
    case undefined:
      return { text: said ? `It says: ${said}` : "It was not ready when the wait ran out" };
    default:
      return { text: `Its pod is ${pod?.phase}${said && `: ${said}`}` };
  }
}

function warningsByNamespace(scene: Scene): Map<string, KubeObject[]> {
  const warnings = scene.snapshot
    .objects("events")
    .filter((event) => isWarning(event) && !stringAt(event, "involvedObject.apiVersion").includes("fluxcd"));
  return groupBy(warnings, (event) => eventSubjectOf(event).namespace ?? "");
}

/** A rollback or an uninstall takes the failed pods away, and only their events remain. */
function removedByRemediation(scene: Scene, release: KubeObject): Casualty[] {
  if (!conditionOf(release, "Remediated")) return [];
  const events = (scene.once(warningsByNamespace).get(targetNamespaceOf(release)) ?? []).filter((event) =>
    eventSubjectOf(event).name.includes(helmReleaseOf(release).name),
  );
  return events
    .sort((a, b) => Number(a.reason === "BackOff") - Number(b.reason === "BackOff"))
    .slice(0, 1)
    .map((event) => ({ subject: eventSubjectOf(event), signs: [signOfEvent(scene, event)] }));
}

function unhealthy(trouble: Trouble, text: string, scene: Scene): Opinion | undefined {
  const { object } = trouble;
  const casualties = object ? [...casualtiesOf(scene, object, text), ...removedByRemediation(scene, object)] : [];
  const [worst] = casualties;
  if (!object || !worst) return undefined;
  const { subject, pod, signs } = worst;
  const ailment = ailmentOf(worst);
  const others = casualties.slice(1).map((casualty) => keyOf(casualty.subject));
  return {
    variant: "not-ready",
    fault: ailment.common ?? keyOf(subject),
    confidence: signs.some(({ evidence }) => evidence) ? "confirmed" : "likely",
    subject,
    title: `${keyOf(subject)} does not become ready, so ${keyOf(object)} fails`,
    explanation: `${ailment.text}. Flux has applied it and only waits${others.length > 0 ? `; so it does for ${listed(others)}` : ""}.`,
    evidence: [
      signs.find(({ evidence }) => evidence)?.evidence,
      pod?.phase === "crashing" ? pod.log?.tail.at(-1)?.evidence : undefined,
    ],
    restsOn: [
      keyOf(subject),
      ...(pod && pod.phase !== "crashing" && pod.phase !== "image-pull"
        ? [links.node(stringAt(pod.pod, "spec.nodeName"))]
        : []),
    ],
    nextSteps: [
      kubectl("describe", pod?.pod ?? subject),
      ...(pod?.phase === "crashing"
        ? [sh`kubectl -n ${subject.namespace} logs ${pod.pod.metadata.name} -c ${pod.container} --previous`]
        : []),
      "Once that is repaired:",
      retryCommand(trouble),
    ],
  };
}

export const workloadUnhealthy: Rule = {
  cause: "workload-unhealthy",
  explain: ({ text, reason = "" }, trouble, scene) =>
    WAITED.test(text) || UNHEALTHY.test(reason) ? unhealthy(trouble, text, scene) : undefined,
  presume(trouble, scene) {
    const { object, symptoms } = trouble;
    const isOutOfRetries = symptoms.every(({ text }) =>
      /retries exhausted|attempt\(s\)|maximum retries|(rollback|uninstall).* succeeded/i.test(text),
    );
    return object && (fluxStateOf(object) === "progressing" || isOutOfRetries)
      ? unhealthy(trouble, "", scene)
      : undefined;
  },
};
