// From a reader's options to one request.
import type { ReadOptions, RequestOptions } from "../api.ts";
import type { Call } from "./transport.ts";

const JSON_TYPE = "application/json";

/** An aggregated API may not know the metadata form, so whole objects are accepted too. */
export function acceptOf({ accept = JSON_TYPE, metadataOnly }: ReadOptions, metadataKind: string): string {
  return metadataOnly ? `${JSON_TYPE};as=${metadataKind};g=meta.k8s.io;v=v1,${JSON_TYPE}` : accept;
}

export function callOf(path: string, { query, signal, timeoutMs }: RequestOptions, accept = JSON_TYPE): Call {
  return { method: "GET", path: withQuery(path, query), accept, signal, timeoutMs };
}

export function withQuery(path: string, query: RequestOptions["query"] = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length ? `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(given)}` : path;
}
