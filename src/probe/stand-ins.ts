// Which controllers the probe stands in for: on each node, one for all that the network treats alike.
import { type Controller, controllersIn } from "../flux/controllers.ts";
import { groupOf, type KubeObject, labelsOf, listAt, stringAt, stringsAt, valueAt } from "../kube/objects.ts";
import { selects } from "../kube/selectors.ts";
import { ownerOf, ownsPod } from "../kube/workloads.ts";
import type { Surroundings } from "./surroundings.ts";

/** A controller as one of its pods runs it: webhooks add variables, such as a proxy, that its workload lacks. */
export interface Replica {
  controller: Controller;
  pod: KubeObject;
  nodeName: string;
}

export interface StandIn {
  /** The one whose labels and settings the probe's pod takes. */
  model: Replica;
  /** All that it speaks for, the model included. */
  replicas: Replica[];
  /** Why no pod may be started. */
  obstacle?: string;
}

/** These have the most to lose, and their images have busybox. */
const FIRST = ["source-controller", "flux", "kustomize-controller", "helm-controller", "notification-controller"];

function isLive(pod: KubeObject): boolean {
  const isProbe = ownerOf(pod)?.kind === "Pod";
  return !isProbe && !pod.metadata.deletionTimestamp && !/Failed|Succeeded/.test(stringAt(pod, "status.phase"));
}

function replicasIn({ controllers, pods }: Surroundings): Replica[] {
  const rank = ({ component }: Controller): number =>
    FIRST.includes(component) ? FIRST.indexOf(component) : FIRST.length;
  return controllers
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((declared) =>
      pods
        .filter((pod) => ownsPod(declared.workload, pod) && isLive(pod))
        .flatMap((pod) => {
          const running = controllersIn(pod).find(({ containerName }) => containerName === declared.containerName);
          const controller = { ...(running ?? declared), name: declared.name, workload: declared.workload };
          const nodeName = stringAt(pod, "spec.nodeName");
          return nodeName ? [{ controller, pod, nodeName }] : [];
        }),
    );
}

/** What a policy makes of a pod's outgoing traffic, in a form that is only good for comparing two pods. */
function treatmentBy(policy: KubeObject, pod: KubeObject): unknown {
  const labels = labelsOf(pod);
  if (groupOf(policy.apiVersion) === "networking.k8s.io") {
    const limitsEgress =
      policy.metadata.namespace === pod.metadata.namespace &&
      (stringsAt(policy, "spec.policyTypes").includes("Egress") || listAt(policy, "spec.egress").length > 0);
    const senders = listAt(policy, "spec.ingress").flatMap((rule) => listAt(rule, "from"));
    return [...(limitsEgress ? [policy.spec] : []), ...senders].map((holder) =>
      selects(valueAt(holder, "podSelector"), labels),
    );
  }
  // Other kinds have selector languages of their own, but none can tell pods apart by a word that it lacks.
  const text = JSON.stringify([policy.spec, policy.specs]);
  const account = stringAt(pod, "spec.serviceAccountName");
  return [
    /serviceaccount/i.test(text) && account,
    Object.entries(labels)
      .filter(([key]) => text.includes(key))
      .map(([key, value]) => `${key}=${text.includes(value) || / with | contains /.test(text) ? value : ""}`)
      .sort(),
  ];
}

function likenessOf({ controller, pod, nodeName }: Replica, surroundings: Surroundings): string {
  return JSON.stringify([
    nodeName,
    controller.namespace,
    ["dnsPolicy", "dnsConfig", "hostAliases", "hostNetwork"].map((field) => valueAt(pod.spec, field)),
    surroundings.sawPolicies(controller.namespace)
      ? surroundings.policies.map((policy) => treatmentBy(policy, pod))
      : controller.name,
  ]);
}

function obstacleTo({ controller: { namespace }, pod }: Replica, surroundings: Surroundings): string | undefined {
  if (valueAt(pod, "spec.hostNetwork") === true)
    return "the controller is on the host's network, which the probe does not enter";
  if (!surroundings.sawServices(namespace))
    return `the Services of ${namespace} could not be listed, and one might send its traffic to the probe`;
  const eager = surroundings.services.find(
    (service) =>
      service.namespace === namespace &&
      service.takesUnready &&
      selects({ matchLabels: service.takesUnready }, labelsOf(pod)),
  );
  return eager && `Service ${eager.name} has publishNotReadyAddresses, so it would send its traffic to the probe`;
}

export function standInsOf(surroundings: Surroundings): StandIn[] {
  const alike = new Map<string, StandIn>();
  for (const replica of replicasIn(surroundings)) {
    const likeness = likenessOf(replica, surroundings);
    const known = alike.get(likeness);
    const obstacle = obstacleTo(replica, surroundings);
    const chosen = known && (!known.obstacle || obstacle) ? known : { model: replica, obstacle };
    alike.set(likeness, { ...chosen, replicas: [...(known?.replicas ?? []), replica] });
  }
  return [...alike.values()];
}
