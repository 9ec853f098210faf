// Nodes, events, and the kinds that configure a cluster.
import { ageOf, entriesAt, textAt } from "../../kube/describe/values.ts";
import { eventCountOf, eventTimeOf } from "../../kube/events.ts";
import {
  conditionOf,
  type KubeObject,
  labelsOf,
  listAt,
  stringAt,
  stringsAt,
  timeAt,
  valueAt,
} from "../../kube/objects.ts";
import { backingServiceOf } from "../../kube/services.ts";
import { AGE, type Column, column, CREATED_AT, length, NAME, NONE, text, UNKNOWN, wide } from "./column.ts";

const ACCESS_MODES = { ReadWriteOnce: "RWO", ReadOnlyMany: "ROX", ReadWriteMany: "RWX", ReadWriteOncePod: "RWOP" };

function nodeStatusOf(node: KubeObject): string {
  const ready = conditionOf(node, "Ready");
  const status = !ready ? "Unknown" : ready.status === "True" ? "Ready" : "NotReady";
  return valueAt(node, "spec.unschedulable") ? `${status},SchedulingDisabled` : status;
}

function rolesOf(node: KubeObject): string {
  const roles = Object.entries(labelsOf(node)).map(([key, value]) =>
    key === "kubernetes.io/role" ? value : /^node-role\.kubernetes\.io\/(.*)/.exec(key)?.[1],
  );
  return [...new Set(roles.filter(Boolean))].sort().join(",") || NONE;
}

function addressColumn(name: string, type: string): Column {
  const isWanted = (address: unknown): boolean => stringAt(address, "type") === type;
  return column(name, (node) => stringAt(listAt(node, "status.addresses").find(isWanted), "address") || NONE);
}

function eventSourceOf(event: KubeObject): string {
  const component = stringAt(event, "source.component") || stringAt(event, "reportingComponent");
  const instance = stringAt(event, "source.host") || stringAt(event, "reportingInstance");
  return instance ? `${component}, ${instance}` : component;
}

function eventObjectOf(event: KubeObject): string {
  const name = stringAt(event, "involvedObject.name");
  return stringAt(event, "involvedObject.kind").toLowerCase() + (name && `/${name}`);
}

function quotaColumn(name: string, isLimit: boolean): Column {
  return column(name, (quota) => {
    const used = new Map(entriesAt(quota, "status.used"));
    return entriesAt(quota, "status.hard")
      .filter(([resource]) => resource.startsWith("limits.") === isLimit)
      .map(([resource, hard]) => `${resource}: ${used.get(resource) ?? 0}/${hard}`)
      .join(", ");
  });
}

function availabilityOf(service: KubeObject): string {
  const { status = "Unknown", reason = "" } = conditionOf(service, "Available") ?? {};
  return status !== "True" && reason ? `${status} (${reason})` : status;
}

function backendOf({ spec }: KubeObject): string {
  const service = backingServiceOf(spec);
  return service ? `${service.namespace}/${service.name}` : "Local";
}

function accessModesOf(claim: KubeObject): string {
  const modes = stringsAt(claim, "status.accessModes");
  return Object.entries(ACCESS_MODES)
    .flatMap(([mode, short]) => (modes.includes(mode) ? [short] : []))
    .join(",");
}

function serviceAccountsOf(binding: KubeObject): string {
  return listAt(binding, "subjects")
    .map((subject) => `${stringAt(subject, "namespace")}/${stringAt(subject, "name")}`)
    .join(", ");
}

const WEBHOOKS = [NAME, length("Webhooks", "webhooks"), AGE];
// A bundle leaves out a binding's users and groups, so their columns would look empty.
const BINDINGS = [
  NAME,
  column("Role", (binding) => `${stringAt(binding, "roleRef.kind")}/${stringAt(binding, "roleRef.name")}`),
  AGE,
  ...wide(column("ServiceAccounts", serviceAccountsOf)),
];
const DATA = column("Data", (object) => entriesAt(object, "data").length + entriesAt(object, "binaryData").length);

export const CLUSTER_COLUMNS: Record<string, Column[]> = {
  nodes: [
    NAME,
    column("Status", nodeStatusOf),
    column("Roles", rolesOf),
    AGE,
    text("Version", "status.nodeInfo.kubeletVersion"),
    ...wide(
      addressColumn("Internal-IP", "InternalIP"),
      addressColumn("External-IP", "ExternalIP"),
      text("OS-Image", "status.nodeInfo.osImage", UNKNOWN),
      text("Kernel-Version", "status.nodeInfo.kernelVersion", UNKNOWN),
      text("Container-Runtime", "status.nodeInfo.containerRuntimeVersion", UNKNOWN),
    ),
  ],
  namespaces: [NAME, text("Status", "status.phase"), AGE],
  events: [
    column("Last Seen", (event, now) => ageOf(eventTimeOf(event), now)),
    text("Type", "type"),
    text("Reason", "reason"),
    column("Object", eventObjectOf),
    ...wide(text("Subobject", "involvedObject.fieldPath"), column("Source", eventSourceOf)),
    column("Message", (event) => textAt(event, "message").trim()),
    ...wide(
      column("First Seen", (event, now) => ageOf(timeAt(event, "firstTimestamp") ?? timeAt(event, "eventTime"), now)),
      column("Count", eventCountOf),
      NAME,
    ),
  ],
  configmaps: [NAME, DATA, AGE],
  secrets: [NAME, text("Type", "type"), DATA, AGE],
  serviceaccounts: [NAME, length("Secrets", "secrets"), AGE],
  resourcequotas: [NAME, quotaColumn("Request", false), quotaColumn("Limit", true), AGE],
  limitranges: [NAME, CREATED_AT],
  persistentvolumeclaims: [
    NAME,
    {
      ...column("Status", (claim) =>
        claim.metadata.deletionTimestamp ? "Terminating" : stringAt(claim, "status.phase"),
      ),
      fitsOutline: ({ metadata }) => Boolean(metadata.deletionTimestamp),
    },
    text("Volume", "spec.volumeName"),
    text("Capacity", "status.capacity.storage"),
    column("Access Modes", accessModesOf),
    text("StorageClass", "spec.storageClassName"),
    text("VolumeAttributesClass", "spec.volumeAttributesClassName", "<unset>"),
    AGE,
    ...wide(text("VolumeMode", "spec.volumeMode", "<unset>")),
  ],
  "leases.coordination.k8s.io": [NAME, text("Holder", "spec.holderIdentity"), AGE],
  "apiservices.apiregistration.k8s.io": [NAME, column("Service", backendOf), column("Available", availabilityOf), AGE],
  "customresourcedefinitions.apiextensions.k8s.io": [NAME, CREATED_AT],
  "validatingwebhookconfigurations.admissionregistration.k8s.io": WEBHOOKS,
  "mutatingwebhookconfigurations.admissionregistration.k8s.io": WEBHOOKS,
  "roles.rbac.authorization.k8s.io": [NAME, CREATED_AT],
  "clusterroles.rbac.authorization.k8s.io": [NAME, CREATED_AT],
  "rolebindings.rbac.authorization.k8s.io": BINDINGS,
  "clusterrolebindings.rbac.authorization.k8s.io": BINDINGS,
  "certificatesigningrequests.certificates.k8s.io": [
    NAME,
    AGE,
    text("SignerName", "spec.signerName"),
    text("Requestor", "spec.username"),
    // Only those are kept that nobody has approved or denied.
    column("Condition", () => "Pending"),
  ],
};
