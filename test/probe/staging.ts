// A made-up cluster that takes the probe's pods, and runs none of them.
import { json } from "node:stream/consumers";
import { collected } from "../support/collected.ts";

export const ended = (message: string, exitCode = 0) => ({
  containerStatuses: [{ name: "probe", state: { terminated: { exitCode, message } } }],
});
export const EMPTY_REPORT = "resolver 10.96.0.10\ndomain cluster.local\nconf nameserver 10.96.0.10\ndone\n";

/** `refuse` gives the HTTP status for a step that is to fail: `rehearse`, `create`, `get` or `delete`. */
export function podApi({ status = ended(EMPTY_REPORT), refuse = {}, onCreate = () => {} } = {}) {
  const created = [];
  const live = new Set();
  const intercept = (request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    const name = /\/pods\/(fluxbundle-probe-\w+)$/.exec(url.pathname)?.[1];
    if (!name && !(request.method === "POST" && url.pathname.endsWith("/pods"))) return false;
    const step = url.searchParams.has("dryRun")
      ? "rehearse"
      : { POST: "create", GET: "get", DELETE: "delete" }[request.method];
    const reply = (code, body = {}) => response.writeHead(code).end(JSON.stringify(body));
    if (refuse[step]) reply(refuse[step], { message: `no ${step}` });
    else if (step === "create")
      void json(request).then((pod) => {
        created.push(pod);
        live.add(pod.metadata.name);
        onCreate();
        reply(201, pod);
      });
    else if (step === "get") reply(200, { status });
    else reply(live.delete(name) ? 200 : 404);
    return true;
  };
  return { created, live, intercept };
}

export async function probed(incident = {}, { image = undefined, timeoutMs = 30_000, ...behaviour } = {}) {
  const { intercept, ...api } = podApi(behaviour);
  const standing = new Set();
  const bundle = await collected(JSON.stringify(incident), { intercept, timeoutMs, probe: { image, standing } });
  const gaps = bundle.index.gaps.filter(({ collector }) => collector === "probe");
  return { ...bundle, ...api, standing, gaps, cuts: bundle.index.cuts.map(({ message }) => message).join("\n") };
}

/** A pod's checks, each as `name server address port` without the empty ones. */
export function checksIn(pod): string[] {
  const words = pod.spec.containers[0].command.slice(8);
  return Array.from({ length: words.length / 4 }, (_, at) =>
    words
      .slice(4 * at, 4 * at + 4)
      .filter(Boolean)
      .join(" "),
  );
}

export const object = (apiVersion, kind, name, spec, rest = {}) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: "flux-system" },
  spec,
  ...rest,
});
export const gitRepository = (name, url, spec = {}, rest = {}) =>
  object("source.toolkit.fluxcd.io/v1", "GitRepository", name, { url, ...spec }, rest);
