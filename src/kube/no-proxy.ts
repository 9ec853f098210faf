// NO_PROXY as Go reads it (golang.org/x/net/http/httpproxy), and so as kubectl and Flux's controllers do.
import { isIP } from "node:net";
import { domainToASCII } from "node:url";
import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Whether a request to a host goes around the proxy. An IPv6 host may have its brackets. */
export function bypassesProxy(noProxy: string, host: string, port: number): boolean {
  const bare = host.replace(/^\[(.*)\]$/, "$1");
  const address = addressOf(bare.replace(/(?<=:[^%]*)%.+$/, ""));
  if (bare === "localhost" || address?.range() === "loopback") return true;
  const name = ascii(bare.trim().toLowerCase());
  return noProxy.split(",").some((entry) => matches(entry.trim().toLowerCase(), name, address, port));
}

function matches(entry: string, name: string, address: Address | undefined, port: number): boolean {
  if (entry === "*") return true;
  const [, network, bits] = /^([^/]+)\/(\d+)$/.exec(entry) ?? [];
  if (network) return address !== undefined && isInNetwork(address, network, Number(bits));

  const [, bracketed, plain, entryPort] = /^(?:\[([^[\]]*)\]|([^:[\]]*)):([^:[\]]*)$/.exec(entry) ?? [];
  const entryHost = bracketed ?? plain ?? entry;
  if (!entryHost || (entryPort && entryPort !== String(port))) return false;
  const entryAddress = addressOf(entryHost);
  if (entryAddress || address) return entryAddress?.toString() === address?.toString();

  // With a leading dot, an entry covers only what is below the domain.
  const domain = ascii(entryHost.replace(/^\*\./, "."));
  return domain.startsWith(".") ? name.endsWith(domain) : name === domain || name.endsWith(`.${domain}`);
}

function isInNetwork(address: Address, network: string, bits: number): boolean {
  const base = addressOf(network);
  if (base?.kind() !== address.kind()) return false;
  const width = base.kind() === "ipv4" ? 32 : 128;
  const prefix = width === 32 && network.includes(":") ? bits - 96 : bits;
  return prefix >= 0 && prefix <= width && address.match(base, prefix);
}

/** Go takes neither short nor octal IPv4 forms, nor zones, and treats an IPv4-mapped address as IPv4. */
function addressOf(text: string): Address | undefined {
  if (!isIP(text) || text.includes("%")) return undefined;
  // ipaddr.js alone would take ::10.0.0.1 for a mapped address.
  return ipaddr.process(text.replace(/^::(?=\d+\.)/, "0::"));
}

function ascii(name: string): string {
  return /^\p{ASCII}*$/u.test(name) ? name : domainToASCII(name) || name;
}
