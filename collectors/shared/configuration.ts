// Whether the Secrets, ConfigMaps and service accounts that Flux objects name exist. Metadata is all that is read.
import type { CollectContext, Row } from "../../src/collect/collector.ts";
import { configurationOf, type Reference } from "../../src/flux/references.ts";
import { keyOf, type KubeObject, stringsAt } from "../../src/kube/objects.ts";
import { fluxObjects } from "./flux-objects.ts";

const RESOURCES = { Secret: "secrets", ConfigMap: "configmaps", ServiceAccount: "serviceaccounts" };
const MAX_NAMESAKES = 5;

async function namedConfiguration(context: CollectContext): Promise<Reference[]> {
  const named = (await context.once(fluxObjects)).flatMap(configurationOf);
  return [...new Map(named.map((reference) => [keyOf(reference), reference])).values()];
}

async function checkKind(context: CollectContext, kind: string, resource: string): Promise<void> {
  const byName = new Map<string, KubeObject[]>();
  const named = context.once(namedConfiguration).then((references) => {
    const ofKind = references.filter((reference) => reference.kind === kind);
    for (const { name } of ofKind) byName.set(name, []);
    return ofKind;
  });
  const [references] = await Promise.all([
    named,
    context.scan(resource, (object) => byName.get(object.metadata.name)?.push(object), {
      metadataOnly: true,
      after: named,
    }),
  ]);

  for (const { namespace, name } of references) {
    const namesakes = byName.get(name) ?? [];
    const found = namesakes.find(({ metadata }) => metadata.namespace === namespace);
    const row: Row<"references"> = {
      kind,
      namespace,
      name,
      state: found ? "present" : context.sawAll(resource, namespace) ? "absent" : "unknown",
    };
    if (found?.keys) row.keys = stringsAt(found, "keys");
    if (!found && namesakes.length > 0)
      row.namesakesIn = namesakes.slice(0, MAX_NAMESAKES).map(({ metadata }) => metadata.namespace ?? "");
    context.addRow("references", row);
  }
}

export async function checkConfiguration(context: CollectContext): Promise<void> {
  await Promise.all(Object.entries(RESOURCES).map(([kind, resource]) => checkKind(context, kind, resource)));
}
