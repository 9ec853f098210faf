import { registryOf } from "../../flux/endpoints.ts";
import { kubectl } from "../commands.ts";
import { egressSteps } from "../platform.ts";
import type { Rule } from "../rule.ts";

const REASONS: [RegExp, string, string][] = [
  [
    /toomanyrequests|429|rate limit/i,
    "The registry is throttling the node.",
    "Pull with credentials, or from a mirror.",
  ],
  [
    /no match for platform|no matching manifest/,
    "The image has no build for the node's platform.",
    "Use a release that is built for that architecture, or schedule the controllers on other nodes.",
  ],
  [
    /x509|tls: /,
    "The node's container runtime does not trust the registry's certificate.",
    "Add the certificate authority to the container runtime's settings on each node.",
  ],
  [
    /unauthorized|denied|authoriz|40[13]\b/i,
    "The registry refuses the node's credentials.",
    "Check the imagePullSecrets and the nodes' registry login. An expired login also blocks public images.",
  ],
  [
    /not found|manifest unknown|invalid reference|InvalidImageName/i,
    "The registry has no such image.",
    "Correct the image's name or tag, or copy it to the mirror.",
  ],
];

export const imagePull: Rule = {
  cause: "image-pull",
  explain(_, { outage, symptoms }, scene) {
    if (outage?.phase !== "image-pull") return undefined;
    const registry = registryOf(outage.image);
    const failure = symptoms.find(({ text }) => /Failed to pull|rpc error|failed to (resolve|pull)/.test(text));
    const [, why, repair] = REASONS.find(([pattern]) => pattern.test(failure?.text ?? "")) ?? [];
    const isCutOff = !why && failure !== undefined;
    return {
      variant: "controller",
      fault: registry,
      confidence: "confirmed",
      title: `Flux's images cannot be pulled from ${registry}`,
      explanation: `The kubelet cannot pull ${outage.image}, so the controller never starts. ${why ?? (isCutOff ? "The node gets no answer from the registry. Pulls use the node's own DNS, proxy and firewall rules, not the pods'." : "The event that gave the reason has expired.")}`,
      evidence: [failure?.evidence],
      nextSteps: [
        kubectl("describe", outage.pod),
        ...(repair
          ? [repair]
          : [
              `Let the nodes reach ${registry} on TCP 443${registry === "ghcr.io" ? ", and pkg-containers.githubusercontent.com, which serves its layers" : ""}; or mirror the images and install Flux with --registry.`,
              ...egressSteps(scene),
            ]),
      ],
    };
  },
};
