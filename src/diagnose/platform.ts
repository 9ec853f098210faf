// Where each platform keeps the firewalls that stand in Flux's way.
import { systemRoleOf, type SystemRole } from "../kube/components.ts";
import type { KubeObject } from "../kube/objects.ts";
import type { Scene } from "./scene.ts";

type Advice = Record<string, string[]> & { other: string[] };

const API_ACCESS: Advice = {
  AKS: [
    "az aks show -g RESOURCE_GROUP -n CLUSTER --query apiServerAccessProfile",
    "If authorized IP ranges are set, add the address that the cluster's own traffic leaves from: the public IP of its firewall, NAT gateway or load balancer. The firewall must also let the node subnet reach the API server on TCP 443.",
  ],
  EKS: [
    "aws eks describe-cluster --name CLUSTER --query cluster.resourcesVpcConfig",
    "Allow TCP 443 from the nodes' and pods' security group in the cluster security group. Without private endpoint access, publicAccessCidrs must hold the NAT gateway's address.",
  ],
  GKE: [
    "gcloud container clusters describe CLUSTER --format='yaml(masterAuthorizedNetworksConfig,privateClusterConfig)'",
    "Check that the authorized networks include the nodes' and pods' ranges, and that no VPC firewall rule denies TCP 443 to the control plane.",
  ],
  k3s: [
    "Allow TCP 6443 to the servers, and let the host firewall (ufw, firewalld) pass the pod and Service ranges, by default 10.42.0.0/16 and 10.43.0.0/16.",
  ],
  other: [
    "Check that kube-proxy or its replacement runs on the pod's node, and that no host firewall, security group or IP allowlist stands between the pods and the API server.",
  ],
};

const KUBELET_ACCESS: Advice = {
  AKS: [
    "kubectl -n kube-system get pods -o wide -l 'app in (konnectivity-agent,aks-link)'",
    "The API server reaches kubelets through a tunnel. Check that the subnet's network security group allows TCP 10250 between nodes, and that the firewall and authorized IP ranges let the nodes reach the API server.",
  ],
  EKS: ["Allow TCP 10250 from the cluster security group in the nodes' security group."],
  GKE: [
    "kubectl -n kube-system get pods -o wide -l k8s-app=konnectivity-agent",
    "Check that VPC firewall rules allow TCP 10250 to the nodes, and TCP 8132 from the nodes to the control plane.",
  ],
  k3s: [
    "The server reaches kubelets through a tunnel that each agent opens to TCP 6443. Look for proxy errors with journalctl -u k3s-agent on the node.",
  ],
  other: [
    "Allow TCP 10250 from the control plane to the nodes, and check that the kubelet runs there and can reach the API server.",
  ],
};

const EGRESS: Advice = {
  AKS: ["Check the Azure Firewall rules, the route table and the network security group of the node subnet."],
  EKS: [
    "Check the outbound rules of the nodes' security group, the subnet's network ACL, and its route to a NAT gateway.",
  ],
  GKE: ["Check the VPC's egress firewall rules. Private nodes need Cloud NAT to reach the internet."],
  k3s: [
    "Check the host firewall's forwarding and masquerading for the pod range, and any firewall in front of the nodes.",
  ],
  other: ["Check the firewalls, routes and NAT between the nodes and that host."],
};

const BETWEEN_NODES: Advice = {
  AKS: ["Check that the subnet's network security group and route table pass the pod range between nodes."],
  EKS: ["Check that the nodes' security groups allow all traffic from each other, ports below 1025 too."],
  GKE: ["Check that the VPC firewall still allows all traffic from the pod range to the nodes."],
  other: ["Check that no host firewall drops forwarded traffic of the pod range."],
};

const OVERLAYS: [RegExp, string][] = [
  [/flannel|canal/, "UDP 8472 (flannel VXLAN)"],
  [/cilium/, "UDP 8472 (Cilium VXLAN)"],
  [/calico/, "IP protocol 4 and TCP 179, or UDP 4789 (Calico)"],
  [/weave/, "TCP 6783 and UDP 6783-6784 (Weave)"],
];

function advise(scene: Scene, advice: Advice): string[] {
  const { distribution = "" } = scene.snapshot.index.cluster;
  return Object.hasOwn(advice, distribution) ? (advice[distribution] ?? []) : advice.other;
}

export function systemWorkloads(scene: Scene, role: SystemRole): KubeObject[] {
  return ["deployments.apps", "daemonsets.apps"]
    .flatMap((resource) => scene.snapshot.objects(resource))
    .filter((workload) => systemRoleOf(workload) === role);
}

export function apiAccessSteps(scene: Scene): string[] {
  return advise(scene, API_ACCESS);
}

export function kubeletAccessSteps(scene: Scene): string[] {
  return advise(scene, KUBELET_ACCESS);
}

export function egressSteps(scene: Scene): string[] {
  return advise(scene, EGRESS);
}

export function podNetworkSteps(scene: Scene, nodes: string[]): string[] {
  const plugins = systemWorkloads(scene, "network").map(({ metadata }) => metadata.name);
  // k3s has flannel built in, so no workload shows it.
  if (scene.snapshot.index.cluster.distribution === "k3s") plugins.push("flannel");
  const ports = plugins.map((plugin) => OVERLAYS.find(([pattern]) => pattern.test(plugin))?.[1]).find(Boolean);
  const distinct = [...new Set(nodes.filter(Boolean))];
  return ports && distinct.length > 1
    ? [`Check that ${ports} is open between ${distinct.slice(0, 2).join(" and ")}.`]
    : advise(scene, BETWEEN_NODES);
}
