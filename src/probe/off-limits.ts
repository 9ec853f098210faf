// Hosts that the probe leaves alone, whatever names them.
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/** Matches addresses in canonical form. The pod applies it to what names resolve to, so it is POSIX syntax too. */
export const OFF_LIMITS = new RegExp(
  `^(${[
    "169[.]254[.]|fe[89ab][0-9a-f]:", // link-local, where most clouds serve metadata
    "0[.]|127[.]|::", // the pod itself, and IPv4 mapped into IPv6
    "fd00:ec2:|fd20:ce:|64:ff9b::a9fe:", // AWS and Google over IPv6, and link-local through NAT64
    "100[.]100[.]100[.]200$|168[.]63[.]129[.]16$|192[.]0[.]0[.]192$", // Alibaba, Azure, Oracle
  ].join("|")})`,
);

const OFF_LIMITS_NAME = /^(metadata(\.google\.internal|\.goog)?|instance-data(\..*)?|(.*\.)?localhost)\.?$/;
/** The last label starts with a letter, since C libraries read `2130706433` and `0x7f.1` as addresses. */
const DNS_NAME = /^(?=.{1,253}$)([a-z0-9_][\w-]{0,62}\.)*[a-z][\w-]{0,62}\.?$/;

/** An address in canonical form, unless it is none or is off limits. */
export function permittedAddress(text: string): string | undefined {
  const address = isIP(text) && !text.includes("%") ? ipaddr.process(text).toString() : undefined;
  return address && !OFF_LIMITS.test(address) ? address : undefined;
}

export function isPermittedName(host: string): boolean {
  return DNS_NAME.test(host) && !OFF_LIMITS_NAME.test(host);
}
