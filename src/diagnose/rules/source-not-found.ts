import { sourcesOf } from "../../flux/references.ts";
import { keyOf, stringAt } from "../../kube/objects.ts";
import { kubectl, retryCommand } from "../commands.ts";
import type { Rule } from "../rule.ts";
import { isFetchError, remoteHostOf } from "../structure/remotes.ts";
import { gist } from "../words.ts";

const PATH =
  /kustomization path not found|(git|configured) path.* (not found|does not exist)|unable to read root path|sparse checkout dir|no chart found at|invalid chart reference: (stat|open) |no values file found|failed to locate values file/i;
const ABSENT: [what: string, pattern: RegExp, repair: string][] = [
  [
    "chart or version",
    /no '[^']*' chart with version|no chart (name|version)|could not locate a version|unable to locate any tags|chart \\?"[^"]*" .*not found/i,
    "List what the repository offers (helm search repo --versions); the chart may have been renamed, moved to OCI, or had old versions removed.",
  ],
  [
    "branch, tag or revision",
    /couldn't find remote ref|reference( '[^']*')? not found|unable to (resolve|find) (ref|commit|tag|HEAD)|no match found for semver|MANIFEST_UNKNOWN|manifest unknown|object not found|(repository|repo) is empty|remote branch .* not found|unknown revision|bad revision|did not match any|does not exist in the repo/i,
    "Correct spec.ref, or publish that revision. Without a ref, Flux looks for the branch master or the tag latest.",
  ],
  [
    "repository",
    /not found|NAME_UNKNOWN|NoSuchBucket|does not exist|could not be found|does not appear to be a git repository/i,
    "Check the URL. Git hosts and registries also say this of a private repository that the credential may not see.",
  ],
];

export const sourceNotFound: Rule = {
  cause: "source-not-found",
  explain(symptom, trouble, scene) {
    const { text, call } = symptom;
    const { subject, object } = trouble;
    if (PATH.test(text)) {
      const path =
        (/values file/.test(text)
          ? /path '([^']+)'/.exec(text)?.[1]
          : stringAt(object, "spec.path") || stringAt(object, "spec.chart")) || "that it names";
      const [source] = object ? sourcesOf(object) : [];
      return {
        variant: "path",
        fault: keyOf(subject),
        // A source that is suspended or failing still serves its last artifact, which may predate the path.
        restsOn: source ? [keyOf(source)] : [],
        confidence: "confirmed",
        title: `The source of ${keyOf(subject)} has no path ${path}`,
        explanation: `${source ? keyOf(source) : "The source"} is fetched, but that path is not in it. Paths count from the root of the artifact; Git keeps no empty folder, and .sourceignore or spec.ignore can leave one out.`,
        nextSteps: [
          "Correct the path, or add the folder on the branch or tag that the source follows.",
          retryCommand(trouble),
        ],
      };
    }
    if (!isFetchError(symptom, trouble) || /artifact not found|is not ready/.test(text)) return undefined;
    const [what, , repair] =
      ABSENT.find(([, pattern]) => pattern.test(text)) ?? (call?.status === 404 ? ABSENT.at(-1) : undefined) ?? [];
    if (!what || !repair) return undefined;
    const wanted = ["spec.chart", "spec.version", "spec.ref.branch", "spec.ref.tag", "spec.ref.semver", "spec.ref.name"]
      .map((path) => stringAt(object, path))
      .filter(Boolean)
      .join(" ");
    const host = remoteHostOf(symptom, trouble, scene);
    return {
      variant: "remote",
      fault: `${host} ${what}`,
      confidence: "confirmed",
      title: `The ${what} that ${keyOf(subject)} asks for is not at ${host}`,
      explanation: `The host answers, but${wanted && what !== "repository" ? ` not with ${wanted}` : ""}: ${gist(text, 200)}.`,
      nextSteps: [kubectl("get", subject, "-o jsonpath='{.spec}'"), repair, retryCommand(trouble)],
    };
  },
};
