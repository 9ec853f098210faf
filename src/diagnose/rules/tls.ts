import { keyOf } from "../../kube/objects.ts";
import { actorOf, retryCommand, sh } from "../commands.ts";
import type { Rule } from "../rule.ts";
import { remoteHostOf, repositoryOf } from "../structure/remotes.ts";
import { gist } from "../words.ts";

const FAULTS: [RegExp, string, string, string][] = [
  [
    /expired|not yet valid/,
    "validity",
    "has expired or is not yet valid",
    "Renew the certificate, or correct the node's clock if the dates look right.",
  ],
  [
    /valid for|not valid for any|IP SANs|legacy Common Name|subject name/,
    "name",
    "is for another name",
    "Use a name that the certificate holds, or issue it again with this one among its subject alternative names.",
  ],
  [
    /HTTP response to HTTPS|does not look like a TLS|wrong version number/,
    "plain",
    "is missing: the server speaks plain HTTP",
    "Correct the port or scheme. For a registry or bucket without TLS, set spec.insecure.",
  ],
  [
    /remote error: tls|handshake failure|protocol version/,
    "handshake",
    "is not enough: the server ends the handshake",
    "The server wants a client certificate (tls.crt and tls.key in the Secret), or another TLS version.",
  ],
];

export const tls: Rule = {
  cause: "tls",
  explain(symptom, trouble, scene) {
    const { call, text } = symptom;
    const { object, controller } = trouble;
    if (
      call?.ending !== "certificate" &&
      !/failed to (parse|append) (CA|TLS) certificate|can't append cert/i.test(text)
    )
      return undefined;
    // Signatures carry certificates too.
    if (/signature|Fulcio/.test(text) && !/Get "/.test(text)) return undefined;
    const host = remoteHostOf(symptom, trouble, scene);
    const [, variant = "untrusted", state = "is not trusted", repair] =
      FAULTS.find(([pattern]) => pattern.test(text)) ?? [];
    const source = object && repositoryOf(scene, object);
    const trust =
      source && source.kind !== "Kustomization" && source.kind !== "HelmRelease"
        ? `Put the issuing authority as ca.crt in the Secret that ${source.kind === "GitRepository" ? "spec.secretRef" : "spec.certSecretRef"} of ${keyOf(source)} names.`
        : `Mount the issuing authority into ${controller?.name ?? "the controller"} under /etc/ssl/certs.${source?.kind === "Kustomization" ? " A remote base does not use the source's Secret; making it a GitRepository of its own would." : ""}`;
    return {
      variant,
      fault: variant === "untrusted" ? "" : host,
      confidence: "confirmed",
      title: `The TLS certificate of ${host} ${state}`,
      explanation: `${actorOf(trouble)} reaches ${host}, but the handshake fails: ${gist(text.slice(Math.max(0, text.search(/x509: |tls: /))).split(/': |\n/)[0] ?? "")}.${repair ? "" : " It comes from a private authority, or a firewall or proxy on the way replaces it."}`,
      nextSteps: [
        sh`openssl s_client -connect ${`${host}:${call?.port ?? 443}`} -servername ${host} -showcerts </dev/null`,
        repair ?? trust,
        retryCommand(trouble),
      ],
    };
  },
};
