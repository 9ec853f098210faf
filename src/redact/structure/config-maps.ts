// The settings of DNS and network components stay, less their secrets. Any other ConfigMap is a user's data.
import { isCredential, tellingOf } from "../keys.ts";
import { isBlank, isHarmless } from "../shapes.ts";
import type { Span } from "../span.ts";
import { suspectWords } from "./containers.ts";
import { hideLeaf } from "./free-form.ts";
import type { Visitor } from "./visitor.ts";

const COMPONENT =
  /dns|proxy|cni|calico|canal|cilium|flannel|weave|antrea|kindnet|kube-router|ovn|multus|netd|network|aws-node|masq|konnectivity|tunnel|egress|cluster-info/;
const COREFILE = /^Corefile|\.(?:server|override)$/;
/** A directive and its arguments, as in `credentials USER PASSWORD`. */
const DIRECTIVE = /((?:^[ \t#]*|\{ )([\w-]+)[ \t]+)([^\s=:{](?:(?! \{ )[^\r\n]){0,4096})/gm;
/** These take a name first: a user, a key's id or a client's id. */
const NAME_FIRST = /^(?:credentials|aws_access_key|client|secret|tsig|auth|basic_?auth|login|user)$/i;

function directiveSpans(config: string): Span[] {
  return [...config.matchAll(DIRECTIVE)].flatMap(({ index, 1: head = "", 2: directive = "", 3: rest = "" }) => {
    const words = [
      ...rest
        .split(/ [#{}]/, 1)
        .join("")
        .matchAll(/"([^"]*)"|\S+/g),
    ];
    const last = words.at(-1);
    const value = last?.[1] ?? last?.[0];
    if (!last || !value || isBlank(value) || value.startsWith("{$") || (head.includes("#") && words.length > 2))
      return [];
    const telling = tellingOf(directive);
    const isPair = words.length > 1 && NAME_FIRST.test(directive) && !isHarmless(value);
    if (!isPair && !isCredential(telling === "secret" ? "token" : telling, value)) return [];
    const start = index + head.length + last.index + Number(last[1] !== undefined);
    return [{ start, end: start + value.length, rule: "directive" }];
  });
}

export function maskSetting(configMap: string, key: string, value: string, visitor: Visitor): string {
  const isSetting = COMPONENT.test(configMap) || COREFILE.test(key);
  const isOneWord = !/\s/.test(value.trim());
  const words = value.trim().includes("\n") ? [] : value.trim().split(" ");
  if (value !== "" && (!isSetting || words.some((word) => isCredential(tellingOf(key), word))))
    return hideLeaf(value, key, "config-map", visitor);
  const suspects = value.includes("-----BEGIN") ? [] : suspectWords(value, isOneWord ? key : "");
  return visitor.text(value, [...directiveSpans(value), ...suspects]);
}
