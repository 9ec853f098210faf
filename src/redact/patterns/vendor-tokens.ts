// Credentials that are known by their own shape, wherever they stand.
import { isOpaque, looksRandom } from "../shapes.ts";
import { type Span, tailSpan } from "../span.ts";

/** Each starts with a literal, which keeps the search fast. */
const TOKENS = [
  /gh[pousr]_\w{20,}/, // GitHub
  /github_pat_\w{20,}/,
  /gl(?:pat|dt|rt|ptt|cbt|oas|ft|imt|soat|agent)-[\w-]{16,}(?:\.\w{2}\.\w{6,12})?/, // GitLab
  /GR1348941[\w-]{20,}/,
  /gl(?:sa|c)_[\w+/=]{24,}/, // Grafana
  /xox[abeoprs][-.][\w.-]{10,}/, // Slack
  /xapp-\d-[\w-]{10,}/,
  /A[KS]IA[A-Z2-7]{16}\b/, // AWS
  /(?:IQoJb3JpZ2lu|FwoGZXIvYXdz)[\w+/=]{20,}/,
  /AIza[\w-]{30,}/, // Google
  /ya29\.[\w.-]{20,}/,
  /GOCSPX-[\w-]{20,}/,
  /hv[sbr]\.[\w-]{20,}/, // Vault
  /AGE-(?:SECRET-KEY|PLUGIN)-[A-Z\d-]{20,}/,
  /AT(?:ATT|CTT|BB)[\w=-]{20,}/, // Atlassian
  /BBDC-[\w+/=-]{20,}/,
  /dckr_[po]at_[\w-]{16,}/, // Docker Hub
  /AKCp\w{40,}/, // Artifactory
  /cmVmdGtu[\w+/=]{30,}/,
  /npm_[A-Za-z\d]{30,}/,
  /pypi-AgE[\w-]{30,}/,
  /do[opr]_v1_[\da-f]{40,}/, // DigitalOcean
  /[sr]k_(?:live|test)_\w{16,}/, // Stripe
  /whsec_[\w+/=]{20,}/,
  /sk-(?:proj|ant|svcacct)-[\w-]{20,}/,
  /SG\.[\w-]{16,}\.[\w-]{16,}/, // SendGrid
  /NR(?:AK|II|AA)-[\w-]{20,}/, // New Relic
  /sntry[su]_[\w+/=]{30,}/,
  /shp(?:at|ss|ca)_[\da-f]{32}/,
  /tskey-[a-z]+-[\w-]{16,}/, // Tailscale
  /dp\.(?:st|pt|sa|ct)\.[\w.-]{30,}/, // Doppler
  /dt0c01\.[\w.]{40,}/, // Dynatrace
  /hf_[A-Za-z]{30,}/,
  /sha256~[\w-]{40,}/, // OpenShift
  /K10[\da-f]{64}::[\w:.-]{6,}/, // k3s
  /k8s-aws-v1\.[\w-]{20,}/,
  /(?:H4sIAAAA|SDRzSUFBQU)[\w+/=]{16,}/, // gzip, as in Helm's release records
  /\$(?:2[abxy]|apr1|argon2id?|[56])\$[\w./$,=+]{16,}/, // password hashes
  /eyJ[\w-]{8,}(?:\.[\w-]*){1,4}/, // JWT and JWE
];
// A cut-off JWT still matches, so a run of `eyJ` is consumed once and not tried from each start.
const TOKEN = new RegExp([...TOKENS.map(({ source }) => source), String.raw`eyJ[\w-]{8,}`].join("|"), "g");

/** Tokens whose mark is in the middle: Entra secrets, Azure's identifiable keys, Telegram bots, Terraform. */
const MARK = /[78]Q~|JQQJ9|\+ACR|\+ASt|:AA|\.atlasv1\./g;
const MARKED =
  /^(?:[\w~.-]{3}[78]Q~[\w~.-]{30,}|[\w+/]{40,}(?:JQQJ9|\+ACR|\+ASt)[\w+/=]{5,}|\d{8,10}:AA[\w-]{30,}|\w{14}\.atlasv1\.[\w=-]{40,})/;
const BEARER = /(?:[Bb]earer|Basic|BEARER)[ +]([\w+/=.~-]{12,})/g;
const RECEIVER = /(?:\/hook\/|handling request: )([\da-f]{64})/g;

function markedTokens(text: string): Span[] {
  return [...text.matchAll(MARK)].flatMap(({ index, 0: mark }) => {
    const head = (mark === ":AA" ? /\d*$/ : mark.endsWith("~") ? /.{0,3}$/ : /[\w+/]*$/).exec(
      text.slice(Math.max(0, index - 80), index),
    );
    const start = index - (head?.[0].length ?? 0);
    const token = MARKED.exec(text.slice(start, start + 200))?.[0];
    return token ? [{ start, end: start + token.length, rule: "vendor-token" }] : [];
  });
}

export function findVendorTokens(text: string): Span[] {
  const spans = markedTokens(text);
  for (const { index, 0: token } of text.matchAll(TOKEN)) {
    const isJwt = token.startsWith("eyJ");
    if (isJwt && !token.includes(".")) continue;
    // A name such as `eaglert-production-cluster` holds a prefix by chance.
    if (/^[a-z_.-]+\d{0,4}$/.test(token) && !looksRandom(token)) continue;
    spans.push({
      start: index,
      end: index + token.length - Number(token.endsWith(".")),
      rule: isJwt ? "jwt" : "vendor-token",
    });
  }
  for (const match of text.matchAll(BEARER))
    if (isOpaque(match[1] ?? "") || /[^=]{12}=$|==$/.test(match[0])) spans.push(tailSpan(match, "authorization"));
  for (const match of text.matchAll(RECEIVER)) spans.push(tailSpan(match, "receiver-path"));
  return spans;
}
