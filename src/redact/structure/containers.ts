// A container's variables, arguments and probe headers.
import { isCredential, isDescriptive, tellingOf } from "../keys.ts";
import { findCommandSecrets } from "../patterns/commands.ts";
import { matchesIn } from "../patterns/syntax.ts";
import { isBlank, isHarmless, isMeasure, isPath, looksLikeId, looksRandom, looksSecret } from "../shapes.ts";
import { shifted, type Span } from "../span.ts";
import { addressSpans } from "./addresses.ts";
import { hideLeaf } from "./free-form.ts";
import { mapItems, type Visitor } from "./visitor.ts";

const SETTING = new RegExp(
  [
    "^(?:https?|all|no|ftp|socks5?)_proxy$",
    "^GO(?:MEMLIMIT|MAXPROCS|GC|DEBUG|TRACEBACK|FIPS140)$",
    "^(?:KUBERNETES|KUBE|K8S|SSL_CERT|CALICO|FELIX|TYPHA|CILIUM|FLANNELD?|WEAVE|IPALLOC|ANTREA|OVN|CNI|AWS_VPC|VPC|WARM|ENI|ENABLE|DISABLE)_",
    "^(?:POD|NODE|CLUSTER|SERVICE|SERVICE_ACCOUNT)_?(?:NAME|IP|TYPE|DNS|PORT)$",
    "^(?:TZ|HOME|PATH|TMPDIR|LANG|USER|KUBECONFIG|GNUPGHOME|IP6?|DATASTORE_TYPE|MINIMUM_IP_TARGET|MAX_ENI|NETWORK_POLICY_ENFORCING_MODE|IP6?_AUTODETECTION_METHOD|HELM_(?:DRIVER|VERSION)|TUF_ROOT|GIT_SSL_CAINFO)$",
    "^AWS_(?:ROLE_ARN|PROFILE|STS_REGIONAL_ENDPOINTS|CA_BUNDLE|ROLE_SESSION_NAME)$",
    "^AZURE_(?:CLIENT_ID|TENANT_ID|SUBSCRIPTION_ID|AUTH_METHOD|ENVIRONMENT)$",
    "^GOOGLE_CLOUD_PROJECT$",
    "(?:^|_)(?:NAMESPACE|REGION|LOG_?LEVEL|LOG_FORMAT|CIDRS?|MTU|DOMAIN|TIMEOUT|INTERVAL|SECRET_NAME)$",
  ].join("|"),
  "i",
);
const LOCATION = /(?:^|_)(?:HOSTS?|HOSTNAME|ADDR|ADDRESS|SERVERS?|ENDPOINTS?|URL|URI)(?:_S3|_STS)?$/i;
const PLAIN_HEADER = /^(?:host|accept(?:-\w+)?|user-agent|content-type|connection|x-forwarded-\w+)$/i;
const FLAG = /^(--?[\w.-]+|[\w.-]+(?==\S*$))(?:=(.*))?$/s;

export function maskVariable(name: string, value: string, visitor: Visitor): string {
  if (isBlank(value)) return visitor.text(value);
  const telling = tellingOf(name);
  if (!isCredential(telling, value)) {
    if (isMeasure(value) || isPath(value)) return visitor.text(value);
    if (!telling && SETTING.test(name))
      return visitor.text(value, /proxy$/i.test(name) ? proxyLogin(value) : suspectWords(value, name));
    if (LOCATION.test(name) && /^\S*[.:]\S*$|^[a-z-]+$/.test(value) && !looksSecret(value))
      return visitor.text(value, addressSpans(value, /hook|alert|notif|slack|teams|discord|heartbeat/i.test(name)));
  }
  return hideLeaf(value, name, "variable", visitor);
}

/** A proxy's address has no path, so all between the first colon and the last `@` is its password. */
export function proxyLogin(address: string): Span[] {
  const [, head, password] = /^((?:\w+:\/\/)?[^:]*:)(?!\/\/)(.+)@[^@]+$/s.exec(address) ?? [];
  return head && password && !isBlank(password)
    ? [{ start: head.length, end: head.length + password.length, rule: "url-credentials" }]
    : [];
}

export function maskHeader(name: string, value: string, visitor: Visitor): string {
  if (PLAIN_HEADER.test(name)) return visitor.text(value);
  visitor.study(() => visitor.text(`${name}: ${value}`));
  return value.includes(" ") ? visitor.hide(value, "header", false) : hideLeaf(value, name, "header", visitor);
}

/** In a script or a configuration file, a word that looks like a password is one, unless its key says otherwise. */
export function suspectWords(text: string, key = ""): Span[] {
  if (isDescriptive(key)) return [];
  const spans: Span[] = [];
  for (const { index, 0: word } of matchesIn(text, /[a-z+]{2,12}:\/\/[^\s"']*|[^\s"'`=,;:|<>(){}[\]\\]{8,}/g)) {
    // Hexadecimal of the length of a commit or a digest stays.
    const isKey = /^[\da-f]{32,}$/.test(word) && word.length !== 40 && word.length !== 64;
    if (!(isKey || looksSecret(word)) || !/[a-z]/.test(word) || /^[-$^]|^[\w.-]+@[\w.-]+\.[a-z]+$/.test(word)) continue;
    const [, label = "", after = ""] =
      /([\w.-]+)["']?[ =:]+["']?$|(SHA256:|ssh-\w+ )$/.exec(text.slice(Math.max(0, index - 64), index)) ?? [];
    const isSetting = /^=(?:true|false)/.test(text.slice(index + word.length, index + word.length + 6));
    if (
      !after &&
      !isSetting &&
      label !== "SHA256" &&
      !isDescriptive(label) &&
      !/^VersionTLS|^[\w.-]+\/[\w./-]+\.[a-z]{2,5}$/.test(word)
    )
      spans.push({ start: index, end: index + word.length, rule: "suspect-word", precaution: word.length < 12 });
  }
  return spans;
}

function argumentSpans(argument: string, previous: string): Span[] {
  const [, ownFlag, ownValue] = FLAG.exec(argument) ?? [];
  const follows = !argument.startsWith("-") && /^--?[\w.-]+$/.test(previous);
  const takesNext = follows && isCredential(tellingOf(previous), argument);
  const [flag, value] = ownFlag && !takesNext ? [ownFlag, ownValue ?? ""] : [follows ? previous : "", argument];
  const start = argument.length - value.length;
  const whole = { start, end: argument.length, rule: "argument" };
  if (isCredential(tellingOf(flag), value) && !/^[\w.-]+=[^=]/.test(ownFlag ? "" : value)) return [whole];
  if (/hook|slack|notif/i.test(flag) && value.includes("://")) return shifted(addressSpans(value), start);
  // Bare hexadecimal is a commit or an id only where a flag says so.
  if (looksLikeId(value) && /^[\da-f]{32,}$/i.test(value) && !isDescriptive(flag) && !isHarmless(value))
    return [{ ...whole, precaution: true }];
  // Short flags and bare arguments say nothing, so there a lesser sign is enough.
  const isUnnamed = /^-[pPtkwa]$/.test(flag)
    ? /^(?=.*\d)(?=.*[a-z])[^\s/:=]{8,}$/i.test(value)
    : flag === "" && /^\w+$/.test(value) && looksRandom(value);
  if (isUnnamed && !isHarmless(value)) return [{ ...whole, precaution: true }];
  return shifted(suspectWords(value, flag), start);
}

/** `lead` is the container's command, which tells what a short flag among its arguments means. */
export function maskArguments(list: readonly string[], lead: readonly string[], visitor: Visitor): readonly string[] {
  const all = [...lead, ...list];
  const inCommand = findCommandSecrets(` ${all.join(" ").replaceAll("\n", " ")}`);
  let offset = lead.reduce((length, argument) => length + argument.length + 1, 1);
  return mapItems(list, (argument, index) => {
    const own = shifted(inCommand, -offset).filter(({ start }) => start >= 0 && start < argument.length);
    // The secret runs to the argument's end, spaces and all, unless the argument is a script.
    const found = own
      .filter(({ start }) => !argument.slice(0, start).includes(" "))
      .map((span) => ({ ...span, end: argument.length }));
    offset += argument.length + 1;
    return visitor.text(argument, [...found, ...argumentSpans(argument, all[lead.length + index - 1] ?? "")]);
  });
}
