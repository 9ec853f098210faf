// The cluster's own parts that Flux stands on.
import { type KubeObject, labelsOf, stringAt } from "./objects.ts";
import { imagesOf, parseImage, podLabelsOf } from "./workloads.ts";

export type SystemRole = "dns" | "node-local-dns" | "service-proxy" | "network" | "tunnel";

const ROLES: [SystemRole, RegExp][] = [
  ["node-local-dns", /^(node-?local-?dns|k8s-dns-node-cache)/],
  ["dns", /^(kube-dns|(rke2-|mirrored-coredns-|hardened-)?coredns|k8s-dns-kube-dns|dns-default)(-[a-z0-9]{5})?$/],
  ["service-proxy", /^kube-proxy/],
  ["tunnel", /^(konnectivity|tunnelfront|aks-link|proxy-agent$|vpn-shoot)/],
  [
    "network",
    /^(calico-(node|typha)|cilium(-agent)?$|anetd|netd$|aws-node$|azure-(npm|cns|cni|ip-masq)|(kube-|rke2-)?(flannel|canal)|weave-(net|kube)|antrea-agent|kube-router|kindnet|ovnkube-node|kube-ovn-cni)/,
  ],
];

/** What a pod or workload does for the cluster, judged by its names, since distributions share no label for it. */
export function systemRoleOf(object: KubeObject): SystemRole | undefined {
  const labels = podLabelsOf(object);
  const names = [
    labels["k8s-app"],
    labels.app,
    labels.component,
    object.metadata.name,
    ...imagesOf(object).map((image) => parseImage(image).name),
  ];
  return ROLES.find(([, pattern]) => names.some((name) => name && pattern.test(name)))?.[0];
}

const DISTRIBUTIONS = [
  "AKS",
  "EKS",
  "GKE",
  "k3s",
  "RKE2",
  "OpenShift",
  "Talos",
  "kind",
  "minikube",
  "MicroK8s",
] as const;
export type Distribution = (typeof DISTRIBUTIONS)[number];

const MARKS: [Distribution, RegExp][] = [
  ["k3s", /\+k3s|^k3s:/m],
  ["RKE2", /\+rke2/],
  ["OpenShift", /openshift\.io/],
  ["Talos", /^Talos/m],
  ["GKE", /-gke\.|cloud\.google\.com\/gke|^gce:/m],
  ["EKS", /-eks-|eks\.amazonaws\.com|^aws:/m],
  ["AKS", /kubernetes\.azure\.com|^azure:/m],
  ["kind", /^kind:/m],
  ["minikube", /minikube\.k8s\.io/],
  ["MicroK8s", /microk8s\.io/],
];

/** A cluster on a cloud's machines counts as that cloud's service: the same firewalls stand in its way. */
export function distributionOf(version: string, node: KubeObject | undefined): Distribution | undefined {
  const clues = [
    version,
    stringAt(node, "spec.providerID"),
    stringAt(node, "status.nodeInfo.osImage"),
    ...Object.keys(labelsOf(node)),
  ].join("\n");
  return MARKS.find(([, pattern]) => pattern.test(clues))?.[0];
}

export function isDnsSetting(configMapName: string): boolean {
  return /^((rke2-coredns-rke2-)?coredns(-custom|-user)?|kube-dns|node-?local-?dns|dns-default)$/.test(configMapName);
}

export function isNetworkSetting(configMapName: string): boolean {
  return /^(kube-proxy(-config)?|(calico|canal|cilium|antrea)-config|kube-(flannel|router)-cfg|amazon-vpc-cni|(azure-)?ip-masq-agent(-config)?|konnectivity[\w-]*)$/.test(
    configMapName,
  );
}
