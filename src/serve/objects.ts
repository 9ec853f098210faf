// Get, list and watch.
import type { ApiResource } from "../kube/api.ts";
import { type KubeObject, valueAt } from "../kube/objects.ts";
import { apiVersionOf, resourceName } from "../kube/resources.ts";
import { isWorkloadHealthy } from "../kube/workloads.ts";
import type { Catalog } from "./catalog.ts";
import { isComplete, isKnownAbsent, reasonForLack } from "./coverage.ts";
import { knownOf } from "./outlines.ts";
import { jsonReply, refusal, type Reply } from "./reply.ts";
import { type ApiRequest, isSet } from "./request.ts";
import { isInScope, matches, type Selection, selectionOf } from "./selection.ts";
import { tableOf } from "./table/table.ts";

export interface Target {
  resource: ApiResource;
  version: string;
  namespace?: string;
}

/** A bundle has one state. A watch from here has nothing to tell. */
const RESOURCE_VERSION = "1";

function atVersion(objects: KubeObject[], { resource, version }: Target): { items: KubeObject[]; notes: string[] } {
  const apiVersion = apiVersionOf(resource.group, version);
  const other = objects.find((object) => object.apiVersion !== apiVersion)?.apiVersion;
  if (!other) return { items: objects, notes: [] };
  return {
    items: objects.map((object) => ({ ...object, apiVersion })),
    notes: [`${resource.plural} were collected as ${other} and are shown as ${version} without conversion`],
  };
}

function tableFor(catalog: Catalog, { resource, version }: Target, items: KubeObject[], { query }: ApiRequest): object {
  const table = tableOf(catalog.snapshot, resource, version, items, query.get("includeObject") === "Object");
  return { ...table, metadata: { resourceVersion: RESOURCE_VERSION } };
}

/** The object, or the reply that says why there is none. */
export function lookUp(
  catalog: Catalog,
  { resource, namespace }: Target,
  name: string,
): { object: KubeObject } | { lack: Reply } {
  const object = catalog
    .objectsOf(resource)
    .find(({ metadata }) => metadata.name === name && metadata.namespace === namespace);
  if (object) return { object };
  const subject = `${resourceName(resource)} "${name}"`;
  const isAbsent =
    isComplete(catalog, resource, { namespace, labels: [], fields: [] }) ||
    isKnownAbsent(catalog.snapshot, resource, namespace, name);
  if (isAbsent) return { lack: refusal("NotFound", `${subject} not found`) };
  const reason = reasonForLack(catalog.snapshot, resource, namespace);
  return { lack: refusal("NotCollected", `${subject} is not in the bundle, though it may exist: ${reason}`) };
}

export function getObject(catalog: Catalog, target: Target, name: string, request: ApiRequest): Reply {
  const found = lookUp(catalog, target, name);
  if ("lack" in found) return found.lack;
  const { items, notes } = atVersion([found.object], target);
  const known = knownOf(found.object);
  if (known !== undefined) {
    const message = `the bundle has only an outline of ${resourceName(target.resource)} "${name}": ${known}`;
    // Clients take a built-in kind's missing fields for empty ones: `kubectl logs deploy/…` would choose any pod.
    if (!request.wantsTable && !target.resource.group.includes(".")) return refusal("NotCollected", message);
    notes.push(message);
  }
  // Once it has the object, this command retries every failed watch, and has no time limit of its own.
  if (request.command === "kubectl rollout status" && !isWorkloadHealthy(found.object))
    return refusal("BadRequest", `the rollout of "${name}" was unfinished at collection, and a bundle does not change`);
  return jsonReply(request.wantsTable ? tableFor(catalog, target, items, request) : items[0], notes);
}

/** Whether an outline has the labels and fields that the selection asks about. */
function canBeJudged(outline: KubeObject, { labels, fields }: Selection): boolean {
  return (
    (labels.length === 0 || outline.metadata.labels !== undefined) &&
    fields.every(({ path }) => valueAt(outline, path) !== undefined)
  );
}

/** The objects as they were, and then the end, since nothing will ever change. */
function watchReply(
  items: KubeObject[],
  show: (item: KubeObject) => object,
  request: ApiRequest,
  notes: string[],
): Reply {
  // Without this refusal, a client would wait for the bookmark that ends the initial events. It lists instead.
  if (isSet(request, "sendInitialEvents")) return refusal("BadRequest", "sendInitialEvents is not supported");
  const isFromStart = ["", "0"].includes(request.query.get("resourceVersion") ?? "");
  const events = isFromStart ? items.map((item) => `${JSON.stringify({ type: "ADDED", object: show(item) })}\n`) : [];
  return { ...jsonReply({}, [...notes, "a bundle does not change, so the watch ends here"]), body: events.join("") };
}

export function listObjects(catalog: Catalog, target: Target, request: ApiRequest): Reply {
  const { resource, version, namespace } = target;
  const selection = selectionOf(request.query, namespace);
  if ("invalid" in selection) return refusal("BadRequest", `unable to parse the selector "${selection.invalid}"`);
  const subject = `${resourceName(resource)}${namespace ? ` in ${namespace}` : ""}`;
  const inScope = catalog.objectsOf(resource).filter((object) => isInScope(selection, object));
  const judged = inScope.filter((object) => knownOf(object) === undefined || canBeJudged(object, selection));
  const { items, notes } = atVersion(
    judged.filter((object) => matches(selection, object)),
    target,
  );

  if (!isComplete(catalog, resource, selection)) {
    const reason = reasonForLack(catalog.snapshot, resource, namespace);
    const message = `${subject} were ${inScope.length > 0 ? "collected only in part" : "not collected"}: ${reason}`;
    // `kubectl describe` drops the errors of what it selects on the side, or fails on them. It prints warnings.
    const isAside = request.command === "kubectl describe" && selection.labels.length + selection.fields.length > 0;
    if (inScope.length === 0 && !isAside) return refusal("NotCollected", message);
    notes.push(message);
  }
  const outlines = items.filter((object) => knownOf(object) !== undefined).length;
  if (outlines > 0)
    notes.push(`the bundle has only an outline of ${outlines} of these ${items.length} ${resource.plural}`);
  const unjudged = inScope.length - judged.length;
  if (unjudged > 0)
    notes.push(`the selector passed over ${unjudged} of the ${subject}, which the bundle has only in outline`);

  if (isSet(request, "watch")) {
    const show = (item: KubeObject): object => (request.wantsTable ? tableFor(catalog, target, [item], request) : item);
    return watchReply(items, show, request, notes);
  }
  if (request.wantsTable) return jsonReply(tableFor(catalog, target, items, request), notes);
  const apiVersion = apiVersionOf(resource.group, version);
  const metadata = { resourceVersion: RESOURCE_VERSION };
  return jsonReply({ apiVersion, kind: `${resource.kind}List`, metadata, items }, notes);
}
