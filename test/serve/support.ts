import { TABLES } from "../../src/bundle/tables.ts";
import { answer } from "../../src/serve/api.ts";
import { Catalog } from "../../src/serve/catalog.ts";
import { parseRequest } from "../../src/serve/request.ts";
import { snapshotOf } from "../support/snapshot.ts";

export const TABLE = { accept: "application/json;as=Table;v=v1;g=meta.k8s.io,application/json" };
export const FLUX = { "user-agent": "flux/v0.0.0 (linux/amd64)" };

/** Asks a snapshot as a client would. */
export function ask(snapshot, url, headers = {}, method = "GET") {
  const reply = answer(new Catalog(snapshot), parseRequest(method, url, headers));
  const isOneDocument = reply.type === "application/json" && !url.includes("watch=");
  return { ...reply, json: isOneDocument ? JSON.parse(reply.body) : undefined };
}

export const namesIn = ({ json }) => json.items.map(({ metadata }) => metadata.name);

/** The rows of `kubectl get -o wide`, each by column name. */
export function rowsOf(snapshot, url) {
  const { columnDefinitions, rows } = ask(snapshot, url, TABLE).json;
  return rows.map(({ cells }) => Object.fromEntries(cells.map((cell, at) => [columnDefinitions[at].name, cell])));
}

export function kindRow(group, versions, kind, plural, namespaced = true) {
  return { group, versions, kind, plural, namespaced, verbs: ["get", "list"], shortNames: [], categories: [] };
}

/** A snapshot with tables, given as rows by table name. */
export function snapshotWith(objects, tables, index = {}) {
  const files = Object.entries(tables).map(([name, rows]) => [TABLES[name].file, JSON.stringify(rows)]);
  return snapshotOf(objects, { index, files: Object.fromEntries(files) });
}

export function object(apiVersion, kind, name, { metadata = {}, ...fields } = {}) {
  return { apiVersion, kind, metadata: { name, namespace: "shop", ...metadata }, ...fields };
}

export function gap(what, fields = {}) {
  return { collector: "cluster", kind: "forbidden", what, request: "/", message: "no rights", elapsedMs: 0, ...fields };
}
