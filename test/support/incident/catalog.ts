// The kinds that an incident's cluster serves, and its objects with a CRD for each custom kind.
import { groupOf } from "../../../src/kube/objects.ts";
import type { Incident } from "./incident.ts";
import { ago, DAY, type Fields } from "./values.ts";

export interface Resource {
  apiVersion: string;
  kind: string;
  plural: string;
  namespaced: boolean;
  builtIn?: boolean;
}

export interface Catalog {
  resources: Resource[];
  objects: Fields[];
  /** The group-versions whose APIService is down. */
  unavailable: string[];
}

// "!" marks a kind without a namespace.
const BUILT_IN = {
  v1: "Pod ReplicationController Service Endpoints ConfigMap Secret Event ServiceAccount ResourceQuota LimitRange PersistentVolumeClaim !PersistentVolume !Namespace !Node",
  "apps/v1": "Deployment ReplicaSet DaemonSet StatefulSet",
  "autoscaling/v2": "HorizontalPodAutoscaler",
  "batch/v1": "Job CronJob",
  "policy/v1": "PodDisruptionBudget",
  "networking.k8s.io/v1": "NetworkPolicy Ingress",
  "discovery.k8s.io/v1": "EndpointSlice",
  "coordination.k8s.io/v1": "Lease",
  "certificates.k8s.io/v1": "!CertificateSigningRequest",
  "storage.k8s.io/v1": "!StorageClass",
  "rbac.authorization.k8s.io/v1": "Role RoleBinding !ClusterRole !ClusterRoleBinding",
  "apiextensions.k8s.io/v1": "!CustomResourceDefinition",
  "apiregistration.k8s.io/v1": "!APIService",
  "admissionregistration.k8s.io/v1": "!ValidatingWebhookConfiguration !MutatingWebhookConfiguration",
};
const FLUX_LABELS = { "app.kubernetes.io/part-of": "flux", "app.kubernetes.io/instance": "flux-system" };

function pluralOf(kind: string) {
  if (kind === "Endpoints") return "endpoints";
  return `${kind.replace(/([^aeiou])y$/, "$1ie").replace(/s$/, "se")}s`.toLowerCase();
}

function resourcesOf({ kinds, objects }: Incident) {
  const resources = new Map<string, Resource>();
  const add = ({ apiVersion, kind, ...rest }: Fields) => {
    const key = `${groupOf(apiVersion)}/${kind}`;
    resources.set(key, { namespaced: true, ...resources.get(key), apiVersion, kind, plural: pluralOf(kind), ...rest });
  };
  for (const [apiVersion, names] of Object.entries(BUILT_IN)) {
    for (const name of names.split(" ")) {
      add({ apiVersion, kind: name.replace("!", ""), namespaced: !name.startsWith("!"), builtIn: true });
    }
  }
  kinds.forEach(add);
  for (const { apiVersion, kind, metadata } of objects)
    add({ apiVersion, kind, namespaced: Boolean(metadata.namespace) });
  return [...resources.values()];
}

function definitionOf({ apiVersion, kind, plural, namespaced }: Resource) {
  const [group = "", version] = apiVersion.split("/");
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: {
      name: `${plural}.${group}`,
      creationTimestamp: ago(3 * DAY),
      ...(group.endsWith(".toolkit.fluxcd.io") && { labels: FLUX_LABELS }),
    },
    spec: {
      group,
      scope: namespaced ? "Namespaced" : "Cluster",
      names: { kind, plural, singular: kind.toLowerCase() },
      conversion: { strategy: "None" },
      versions: [{ name: version, served: true, storage: true }],
    },
    status: { storedVersions: [version], conditions: [{ type: "Established", status: "True" }] },
  };
}

export function catalogOf(incident: Incident): Catalog {
  const resources = resourcesOf(incident);
  const objects = [...incident.objects];
  for (const generated of resources.filter(({ builtIn }) => !builtIn).map(definitionOf)) {
    const index = objects.findIndex(
      ({ kind, metadata }) => kind === generated.kind && metadata.name === generated.metadata.name,
    );
    const given = objects[index];
    if (!given) objects.push(generated);
    else
      objects[index] = {
        ...given,
        spec: { ...generated.spec, ...given.spec },
        status: { ...generated.status, ...given.status },
      };
  }
  const unavailable = objects
    .filter(
      ({ kind, status }) =>
        kind === "APIService" && status?.conditions?.some((condition: Fields) => condition.status === "False"),
    )
    .map(({ spec }) => `${spec.group}/${spec.version}`);
  return { resources, objects, unavailable };
}

export function servedAt({ resources }: Catalog, apiVersion: string): Resource[] {
  return resources.filter((resource) => resource.apiVersion === apiVersion);
}
