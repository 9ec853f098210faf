// What a bundle says of the cluster that Flux stands on.
import type { Snapshot } from "../bundle/snapshot.ts";
import { isDnsSetting, isNetworkSetting, systemRoleOf } from "../kube/components.ts";
import {
  conditionOf,
  groupOf,
  isRecord,
  keyOf,
  type KubeObject,
  listAt,
  stringAt,
  stringMapAt,
  stringsAt,
  valueAt,
} from "../kube/objects.ts";
import { POLICY_RESOURCES } from "../kube/policy-kinds.ts";
import { containersOf, imagesOf } from "../kube/workloads.ts";
import type { Section } from "./diff-schema.ts";
import { type Fact, type Field, fieldsOf } from "./fact.ts";

interface Comparison {
  resources: string[];
  /** Nothing for an object that is not compared. */
  sectionOf(object: KubeObject): Section | undefined;
  fieldsOf(object: KubeObject): Field[];
}

function versionsWhere(definition: KubeObject, flag: string): string {
  return listAt(definition, "spec.versions")
    .filter((version) => valueAt(version, flag) === true)
    .map((version) => stringAt(version, "name"))
    .sort()
    .join(", ");
}

const COMPARISONS: Comparison[] = [
  {
    resources: ["configmaps"],
    sectionOf: ({ metadata: { name } }) =>
      isDnsSetting(name) ? "dns" : isNetworkSetting(name) ? "network" : undefined,
    // k3s lists its nodes' addresses under NodeHosts.
    fieldsOf: (configMap) => fieldsOf({ ...stringMapAt(configMap, "data"), NodeHosts: undefined }),
  },
  {
    resources: ["deployments.apps", "daemonsets.apps"],
    sectionOf(workload) {
      const role = systemRoleOf(workload);
      return role && (role.endsWith("dns") ? "dns" : "network");
    },
    fieldsOf: (workload) =>
      fieldsOf({
        image: imagesOf(workload),
        args: containersOf(workload).flatMap((container) => stringsAt(container, "args")),
      }),
  },
  {
    resources: POLICY_RESOURCES,
    sectionOf: () => "network",
    fieldsOf: ({ spec, specs }) => fieldsOf({ spec, specs }),
  },
  {
    resources: ["validating", "mutating"].map((type) => `${type}webhookconfigurations.admissionregistration.k8s.io`),
    sectionOf: () => "webhooks",
    fieldsOf: (configuration) =>
      listAt(configuration, "webhooks")
        .filter(isRecord)
        .flatMap((webhook) => fieldsOf({ ...webhook, name: undefined }, stringAt(webhook, "name"))),
  },
  {
    resources: ["apiservices.apiregistration.k8s.io"],
    // The others only mirror the Kubernetes version and the CRDs.
    sectionOf: (service) => (valueAt(service, "spec.service") ? "apiservices" : undefined),
    fieldsOf(service) {
      const condition = conditionOf(service, "Available");
      return fieldsOf({
        state: condition?.status === "True" ? "available" : `unavailable (${condition?.reason})`,
        spec: service.spec,
      });
    },
  },
  {
    resources: ["customresourcedefinitions.apiextensions.k8s.io"],
    sectionOf: () => "crds",
    fieldsOf: (definition) =>
      fieldsOf({
        served: versionsWhere(definition, "served"),
        storage: versionsWhere(definition, "storage"),
        storedVersions: stringsAt(definition, "status.storedVersions").sort().join(", "),
        conversion: valueAt(definition, "spec.conversion"),
      }),
  },
];

export const CLUSTER_RESOURCES = ["nodes", ...COMPARISONS.flatMap(({ resources }) => resources)];

/** Nodes come and go, so only the versions among them count. */
function versionFacts(snapshot: Snapshot): Fact[] {
  const { version, distribution } = snapshot.index.cluster;
  const nodes = snapshot.objects("nodes");
  const among = (field: string): string[] =>
    [...new Set(nodes.map((node) => stringAt(node, `status.nodeInfo.${field}`)))].filter(Boolean).sort();
  const fact = (subject: string, what: string, values: object): Fact => ({
    section: "versions",
    subject,
    sources: [{ what }],
    fields: fieldsOf(values),
  });
  const [kubelet, runtime, os] = ["kubeletVersion", "containerRuntimeVersion", "osImage"].map(among);
  return [
    ...(version ? [fact("Kubernetes", "version", { version })] : []),
    ...(nodes.length > 0 ? [fact("Nodes", "nodes", { distribution, kubelet, runtime, os })] : []),
  ];
}

function objectFacts(snapshot: Snapshot, comparison: Comparison, what: string): Fact[] {
  return snapshot.objects(what).flatMap((object) => {
    const section = comparison.sectionOf(object);
    if (!section) return [];
    const { namespace, name } = object.metadata;
    return {
      section,
      subject: section === "crds" || section === "apiservices" ? name : keyOf(object),
      group: groupOf(object.apiVersion),
      sources: [{ what, namespace, name }],
      fields: comparison.fieldsOf(object),
    };
  });
}

export function clusterFacts(snapshot: Snapshot): Fact[] {
  return [
    ...versionFacts(snapshot),
    ...COMPARISONS.flatMap((comparison) =>
      comparison.resources.flatMap((resource) => objectFacts(snapshot, comparison, resource)),
    ),
  ];
}
