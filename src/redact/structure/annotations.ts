// Any tool may write anything into an annotation, a copy of the whole object included, so only known ones stay.
import { isCredential, tellingOf } from "../keys.ts";
import { isMeasure, isTime } from "../shapes.ts";
import { suspectWords } from "./containers.ts";
import { hideLeaf } from "./free-form.ts";
import type { Visitor } from "./visitor.ts";

const KNOWN = new RegExp(
  `^(?:${[
    String.raw`(?!event\.)(?:[\w-]+\.)*fluxcd\.io/(?!.*(?:commit|message|summary|metadata|values|token)).*`,
    String.raw`fluxcd\.controlplane\.io/.*`,
    String.raw`flux\.weave\.works/.*`,
    String.raw`(?:meta\.)?helm\.sh/.*`,
    String.raw`(?:deployment|volume|csi\.volume|volume\.beta|pv|volumes|node|node\.alpha|endpoints|batch|rbac\.authorization|service|container\.apparmor\.security\.beta|seccomp\.security\.alpha|scheduler\.alpha|cluster-autoscaler|api-approved|pod-security)\.kubernetes\.io(?:/.*)?`,
    String.raw`deprecated\.daemonset\.template\.generation`,
    String.raw`kubectl\.kubernetes\.io/(?:restartedAt|default-container|default-logs-container)`,
    String.raw`kubernetes\.io/(?:config\.(?:source|seen|hash|mirror)|psp|limit-ranger|service-account\.(?:name|uid)|(?:in|e)gress-bandwidth)`,
    String.raw`control-plane\.alpha\.kubernetes\.io/leader`,
    String.raw`alpha\.kubernetes\.io/provided-node-ip`,
    String.raw`kubeadm\.(?:alpha\.)?kubernetes\.io/.*`,
    String.raw`service\.beta\.kubernetes\.io/[\w-]*load-balancer-(?:internal|type|scheme)`,
    String.raw`(?:eks\.amazonaws\.com|azure\.workload\.identity|iam\.gke\.io|iam\.amazonaws\.com)/.*`,
    String.raw`(?:(?:traffic\.)?sidecar\.istio\.io|istio\.io|ambient\.istio\.io|(?:config\.(?:alpha\.)?)?linkerd\.io)/.*`,
    String.raw`(?:consul\.hashicorp\.com/connect-inject|vault\.hashicorp\.com/(?:agent-inject(?:-status|-secret-.*)?|role)|kuma\.io/sidecar-injection)`,
    String.raw`cert-manager\.io/(?:inject-.*|(?:cluster-)?issuer(?:-name|-kind)?|certificate-name)`,
    String.raw`(?:flannel\.alpha\.coreos\.com|(?:cni\.)?projectcalico\.org|(?:network|policy)\.cilium\.io)/.*`,
    String.raw`io\.cilium\.network\..*`,
    String.raw`(?:k3s|rke2)\.io/(?:hostname|internal-ip|external-ip)`,
    String.raw`prometheus\.io/(?:scrape|port|path|scheme)`,
    String.raw`openshift\.io/(?:scc|required-scc|node-selector|sa\.scc\..*)`,
    String.raw`(?:\w+\.)?reloader\.stakater\.com/(?:auto|reload)`,
    String.raw`external-dns\.alpha\.kubernetes\.io/(?:hostname|target)`,
    String.raw`controller-gen\.kubebuilder\.io/version`,
    String.raw`argocd\.argoproj\.io/tracking-id`,
  ].join("|")})$`,
);

export function maskAnnotation(key: string, value: string, visitor: Visitor): string {
  const name = key.slice(key.lastIndexOf("/") + 1);
  const stays =
    /^(?:true|false|enabled|disabled|)$/.test(value) || (KNOWN.test(key) && !isCredential(tellingOf(name), value));
  if (stays) return visitor.text(value, suspectWords(value, name));
  const isDigest = /hash|checksum|digest|commit|revision/i.test(key) && /^(?:sha\d+:)?[\da-f]{7,}$/.test(value);
  if (isDigest || (!tellingOf(name) && (isMeasure(value) || isTime(value)))) return visitor.text(value);
  // Helm's events call the digest of the values a token; it is no credential, and the status holds it too.
  return key.endsWith("fluxcd.io/token")
    ? visitor.hide(value, "annotation", false)
    : hideLeaf(value, name, "annotation", visitor);
}
