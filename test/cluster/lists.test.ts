import { expect, it, onTestFinished } from "vitest";
import { collect, createNamespace, deleteNamespace, kubectl } from "./support/index.ts";

const namesUpTo = (length) => Array.from({ length }, (_, index) => `item-${10_000 + index}`);

it("holds all of a kind that takes several pages, whether it is read whole or as metadata", async () => {
  await createNamespace("crowded");
  onTestFinished(() => deleteNamespace("crowded"), 150_000);
  const [policies, releases] = [namesUpTo(510), namesUpTo(1010)];
  const items = [
    ...policies.map((name) => ({
      apiVersion: "networking.k8s.io/v1",
      kind: "NetworkPolicy",
      metadata: { name },
      spec: { podSelector: {} },
    })),
    ...releases.map((name) => ({
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name, labels: { owner: "helm", name, version: "1" } },
    })),
  ];
  await kubectl(["-n", "crowded", "create", "--validate=false", "-f", "-"], {
    input: JSON.stringify({ apiVersion: "v1", kind: "List", items }),
  });

  const { files } = await collect();
  const stored = JSON.parse(files.get("resources/networkpolicies.networking.k8s.io/crowded.json"));
  expect(stored.items.map(({ metadata }) => metadata.name)).toEqual(policies);
  const revisions = JSON.parse(files.get("references/helm-revisions.json"));
  expect(revisions.filter(({ namespace }) => namespace === "crowded").map(({ name }) => name)).toEqual(releases);
});
