// What a bundle says about its own names: which are hosts, repositories and nodes, and which only look like them.
import type { Snapshot } from "../bundle/snapshot.ts";
import { controllersIn } from "../flux/controllers.ts";
import { systemRoleOf } from "../kube/components.ts";
import { groupOf, isRecord, type KubeObject, labelsOf, listAt, stringAt } from "../kube/objects.ts";
import { imagesOf, parseImage } from "../kube/workloads.ts";

export interface Survey {
  /** Words from places that hold hosts. */
  hosts: Set<string>;
  /** URLs and image names. */
  repositories: Set<string>;
  buckets: Set<string>;
  nodes: Set<string>;
  namespaces: Set<string>;
  /** As `name.namespace`. */
  services: Set<string>;
  groups: Set<string>;
  /** As `plural.group` and `kind.group`, in small letters. */
  resources: Set<string>;
  /** Keys of labels and annotations, finalizers and API versions, as `prefix/name`. */
  qualifiedNames: Set<string>;
  /** The last part of the images by which Flux and the cluster's components are recognised. */
  software: Set<string>;
}

const HOST_FIELD =
  /^(?:hosts?|hostnames?|externalName|matchName|matchPattern|domains?|domainNames|searches|serverNames?|dnsNames|endpoint|registry|clusterDomain|server|stubDomains)$|\/hostname$/;
const HOST_VARIABLE = /_(?:proxy|host|domain)$/i;
const REPOSITORY_FIELD = /^(?:images?|imageID|newName|canonicalImageName|latestImage|repository|git|registry)$/;
/** Server blocks, and the directives whose arguments are names. */
const COREFILE_NAMES = /^[^\s#].*\{|^\s*(?:kubernetes|forward|proxy|rewrite|tls_servername|[\d.]{7,15})\s.*/gm;

function addHosts(survey: Survey, text: string): void {
  for (const [host] of text.replace(/\b\w+:\/\/(?:\S*@)?|\/[^\s,]*/g, " ").matchAll(/[\w-]+(?:\.[\w-]+)+/g))
    survey.hosts.add(host.toLowerCase());
}

function visitString(survey: Survey, text: string, key: string): void {
  if (HOST_FIELD.test(key)) addHosts(survey, text);
  if (REPOSITORY_FIELD.test(key) || text.startsWith("--git-url=")) survey.repositories.add(text.replace(/^--.*?=/, ""));
  if (key === "bucketName") survey.buckets.add(text);
  if (key === "nodeName" || key === "nominatedNodeName") survey.nodes.add(text);
  if (key === "namespace") survey.namespaces.add(text);
  if (key === "apiVersion" && text.includes("/")) survey.groups.add(groupOf(text));
  if (/^(?:group|apiGroups?)$/.test(key)) survey.groups.add(text);
  if (/^(?:apiVersion|finalizers?|key|topologyKey)$/.test(key)) survey.qualifiedNames.add(text);
  // A finalizer may be a bare domain.
  if (key.startsWith("finalizer") && !text.includes("/")) survey.groups.add(text);
  if (/^Corefile$|\.(?:server|override)$/.test(key)) addHosts(survey, text.match(COREFILE_NAMES)?.join("\n") ?? "");
}

function visit(survey: Survey, value: unknown, key: string): void {
  if (typeof value === "string") visitString(survey, value, key);
  else if (Array.isArray(value)) for (const item of value) visit(survey, item, key);
  else if (isRecord(value)) {
    if (HOST_VARIABLE.test(stringAt(value, "name"))) addHosts(survey, stringAt(value, "value"));
    if (value.kind === "Node") survey.nodes.add(stringAt(value, "name"));
    for (const [childKey, child] of Object.entries(value)) {
      if (childKey.includes("/")) survey.qualifiedNames.add(childKey);
      visit(survey, child, childKey);
    }
  }
}

function nodeNamesOf(node: KubeObject): string[] {
  const names = listAt(node, "status.addresses").filter((entry) => /Hostname|DNS/.test(stringAt(entry, "type")));
  return [
    node.metadata.name,
    labelsOf(node)["kubernetes.io/hostname"] ?? "",
    ...names.map((entry) => stringAt(entry, "address")),
  ];
}

export function surveyOf(snapshot: Snapshot): Survey {
  const objects = snapshot.resourceNames.flatMap((resource) => snapshot.objects(resource));
  const workloads = objects.filter(({ kind }) => /^(?:Deployment|DaemonSet|StatefulSet|Pod)$/.test(kind));
  const recognised = [
    ...workloads.flatMap(controllersIn).map(({ image }) => image),
    ...workloads.filter(systemRoleOf).flatMap(imagesOf),
  ];
  const survey: Survey = {
    hosts: new Set(),
    repositories: new Set(objects.flatMap((object) => stringAt(object, "spec.url") || [])),
    buckets: new Set(),
    nodes: new Set(snapshot.objects("nodes").flatMap(nodeNamesOf)),
    namespaces: new Set(snapshot.objects("namespaces").map(({ metadata }) => metadata.name)),
    services: new Set(snapshot.rows("services").map(({ name, namespace }) => `${name}.${namespace}`)),
    groups: new Set(),
    resources: new Set([
      ...snapshot
        .rows("resources")
        .flatMap(({ plural, kind, group }) => [`${plural}.${group}`, `${kind.toLowerCase()}.${group}`]),
      ...snapshot.objects("customresourcedefinitions.apiextensions.k8s.io").map(({ metadata }) => metadata.name),
    ]),
    qualifiedNames: new Set(),
    software: new Set(recognised.map((image) => parseImage(image).name)),
  };
  const tables = ["resources", "workloads", "probe", "finalizerCounts", "deleting", "finalized"] as const;
  visit(survey, [objects, snapshot.gaps, tables.map((table) => snapshot.rows(table))], "");
  for (const event of snapshot.objects("events")) survey.nodes.add(stringAt(event, "source.host"));
  for (const node of survey.nodes) addHosts(survey, node);
  return survey;
}
