export const NETWORK_POLICIES = "networkpolicies.networking.k8s.io";
export const CILIUM_POLICIES = ["ciliumnetworkpolicies.cilium.io", "ciliumclusterwidenetworkpolicies.cilium.io"];
export const CALICO_POLICIES = [
  "networkpolicies.crd.projectcalico.org",
  "globalnetworkpolicies.crd.projectcalico.org",
  "networkpolicies.projectcalico.org",
  "globalnetworkpolicies.projectcalico.org",
];
export const ADMIN_POLICIES = [
  "adminnetworkpolicies.policy.networking.k8s.io",
  "baselineadminnetworkpolicies.policy.networking.k8s.io",
  "clusternetworkpolicies.policy.networking.k8s.io",
];

export const POLICY_RESOURCES = [NETWORK_POLICIES, ...CILIUM_POLICIES, ...CALICO_POLICIES, ...ADMIN_POLICIES];
