// A bundle as a read-only Kubernetes API: a request in, a reply out. No I/O.
import { READYZ_FILE } from "../bundle/layout.ts";
import type { Snapshot } from "../bundle/snapshot.ts";
import { apiVersionOf } from "../kube/resources.ts";
import type { Catalog } from "./catalog.ts";
import { coreVersions, groupList, resourceList, resourcesAt, unservedApi } from "./discovery.ts";
import { disarmJson, disarmLine } from "./escapes.ts";
import { podLog } from "./logs.ts";
import { getObject, listObjects, lookUp } from "./objects.ts";
import { jsonReply, refusal, type Reply, textReply } from "./reply.ts";
import type { ApiRequest } from "./request.ts";

const READ_ONLY = "this is a bundle, not a cluster: it can only be read";
const NO_SCHEMAS = `${READ_ONLY}, and has no schemas`;
const LIVE_SUBRESOURCES = ["exec", "attach", "portforward", "proxy"];

function versionReply({ index }: Snapshot): Reply {
  const gitVersion = index.cluster.version;
  if (!gitVersion) return refusal("NotCollected", "the cluster's version is not in the bundle");
  const [, major = "", minor = ""] = /^v?(\d+)\.(\d+)/.exec(gitVersion) ?? [];
  return jsonReply({ major, minor, gitVersion });
}

function readyzReply({ files }: Snapshot): Reply {
  const text = files.get(READYZ_FILE);
  if (text === undefined) return refusal("NotCollected", "/readyz is not in the bundle");
  return textReply(text.split("\n").map(disarmLine).join("\n"));
}

function answerInGroup(catalog: Catalog, group: string, [version = "", ...path]: string[], request: ApiRequest): Reply {
  const served = resourcesAt(catalog, group, version, request);
  if (served.length === 0) return unservedApi(catalog, group, version);
  if (path.length === 0) return resourceList(apiVersionOf(group, version), served);

  const isNamespaced = path[0] === "namespaces" && path.length > 2 && path[2] !== "status";
  const namespace = isNamespaced ? path[1] : undefined;
  const [plural, name, subresource] = path.slice(isNamespaced ? 2 : 0);
  const resource = served.find((candidate) => candidate.plural === plural);
  if (!resource || (isNamespaced && !resource.namespaced)) return unservedApi(catalog, group, version);

  const target = { resource, version, namespace };
  if (name === undefined) return listObjects(catalog, target, request);
  if (subresource === undefined || subresource === "status") return getObject(catalog, target, name, request);
  if (LIVE_SUBRESOURCES.includes(subresource)) return refusal("MethodNotAllowed", READ_ONLY);
  if (plural !== "pods" || subresource !== "log")
    return refusal("NotCollected", `${plural}/${subresource} is not in a bundle`);
  const found = lookUp(catalog, target, name);
  return "lack" in found ? found.lack : podLog(catalog.snapshot, found.object, request);
}

function route(catalog: Catalog, request: ApiRequest): Reply {
  if (request.method !== "GET") return refusal("MethodNotAllowed", READ_ONLY);
  const [root, ...rest] = request.segments;
  switch (root) {
    case "api":
      return rest.length === 0 ? coreVersions() : answerInGroup(catalog, "", rest, request);
    case "apis":
      return rest[0] ? answerInGroup(catalog, rest[0], rest.slice(1), request) : groupList(catalog);
    case "version":
      return versionReply(catalog.snapshot);
    case "readyz":
      return readyzReply(catalog.snapshot);
    case "openapi":
      // `kubectl apply` and `create` stop here, before their write, and print a warning but not the error's message.
      return { ...refusal("MethodNotAllowed", NO_SCHEMAS), warnings: [NO_SCHEMAS] };
    default:
      return refusal("NotCollected", `/${request.segments.join("/")} is not in a bundle`);
  }
}

export function answer(catalog: Catalog, request: ApiRequest): Reply {
  const reply = route(catalog, request);
  return reply.type === "application/json" ? { ...reply, body: disarmJson(reply.body) } : reply;
}
