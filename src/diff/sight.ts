// Whether a bundle's silence on something means that it was not there.
import type { Snapshot } from "../bundle/snapshot.ts";
import { TABLES } from "../bundle/tables.ts";
import { resourceName } from "../kube/resources.ts";
import type { Source } from "./fact.ts";

function isUnserved(snapshot: Snapshot, resource: string): boolean {
  const served = snapshot.rows("resources");
  const group = resource.split(".").slice(1).join(".");
  const isUndiscovered = snapshot.gaps.some(
    ({ what, name = "" }) => what === "discovery" && (!name.includes("/") || name.startsWith(`${group}/`)),
  );
  return served.length > 0 && !isUndiscovered && !served.some((row) => resourceName(row) === resource);
}

export function couldSee(snapshot: Snapshot, { what, namespace, name }: Source): boolean {
  if (what === "version") return snapshot.index.cluster.version !== undefined;
  if (what === "probe") return snapshot.files.has(TABLES.probe.file);
  if (what === "controllers")
    return (
      (snapshot.index.scope.fluxNamespace ?? namespace) === namespace && snapshot.sawAll("deployments.apps", namespace)
    );
  if (what === "logs")
    return (
      snapshot.sawAll("pods", namespace) &&
      !snapshot.gaps.some((gap) =>
        gap.what === "logs"
          ? !gap.harmless && (gap.namespace ?? namespace) === namespace
          : gap.what.startsWith(`pods/${namespace}/`),
      )
    );
  // Listing can work where fetching one object does not.
  const wasRefused =
    name !== undefined &&
    snapshot.gaps.some((gap) => gap.what === what && gap.namespace === namespace && gap.name === name);
  return !wasRefused && (snapshot.sawAll(what, namespace) || isUnserved(snapshot, what));
}
