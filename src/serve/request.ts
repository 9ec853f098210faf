import { stringAt } from "../kube/objects.ts";

export interface ApiRequest {
  method: string;
  /** The path's segments, decoded. */
  segments: string[];
  query: URLSearchParams;
  wantsTable: boolean;
  isFromFlux: boolean;
  /** Such as `kubectl describe`, which kubectl sends along. Empty for other clients. */
  command: string;
}

/** Undefined where the path is not validly encoded. */
export function parseRequest(method: string, url: string, headers: unknown): ApiRequest | undefined {
  const [path = "", ...query] = url.split("?");
  try {
    return {
      method,
      segments: path.split("/").filter(Boolean).map(decodeURIComponent),
      query: new URLSearchParams(query.join("?")),
      wantsTable: /^[^,]*;as=Table\b/.test(stringAt(headers, "accept")),
      isFromFlux: stringAt(headers, "user-agent").startsWith("flux"),
      command: stringAt(headers, "kubectl-command"),
    };
  } catch {
    return undefined;
  }
}

export function isSet({ query }: ApiRequest, flag: string): boolean {
  return ["true", "1"].includes(query.get(flag) ?? "");
}
