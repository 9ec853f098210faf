import { keyOf, stringAt } from "../../kube/objects.ts";
import { kubectl, retryCommand } from "../commands.ts";
import type { Rule } from "../rule.ts";
import { gist } from "../words.ts";

const UNVERIFIED =
  /verify the signature|signature verification|no (matching )?signatures|(cannot|unable to) verify (signature|tag|commit|payload|Git)|invalid (GPG )?signature|is not signed|no (PGP )?public keys found/i;

export const verification: Rule = {
  cause: "verification",
  explain({ text, reason = "" }, trouble) {
    const { subject, object, outage } = trouble;
    const isAboutSignature = UNVERIFIED.test(text) || /^Verification|InvalidCommitSignature/.test(reason);
    if (outage || !isAboutSignature || /MANIFEST_UNKNOWN/.test(text)) return undefined;
    const isUnsigned = /no signatures|not signed|no signature is associated/.test(text);
    const format =
      stringAt(object, "spec.verify.provider") === "cosign"
        ? ", or was signed by cosign 3, whose bundle format Flux reads only from 2.8"
        : "";
    const why = isUnsigned
      ? `It is unsigned${format}`
      : "The signature is not by a key or identity that spec.verify trusts";
    return {
      variant: "signature",
      fault: stringAt(object, "spec.verify.secretRef.name"),
      confidence: "confirmed",
      title: `The signature of ${keyOf(subject)}'s newest revision does not verify`,
      explanation: `${why}: ${gist(text, 120)}. What uses the source stays on the last verified revision, and may look Ready.`,
      nextSteps: [
        kubectl("get", subject, "-o jsonpath='{.spec.verify}'"),
        "Find out who published the revision. If it is yours, sign it with a trusted key, or add the new key or identity to spec.verify.",
        retryCommand(trouble),
      ],
    };
  },
};
