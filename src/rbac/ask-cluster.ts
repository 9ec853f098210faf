import type { Discovery } from "../kube/api.ts";
import { connect } from "../kube/client/connect.ts";
import { ConnectionError } from "../kube/client/connection-error.ts";
import type { ConnectionFlags } from "../kube/client/flags.ts";
import { loadKubeconfig } from "../kube/client/kubeconfig.ts";

/** What the cluster serves, or `undefined` where nothing names a cluster. One that is named has to answer. */
export async function askCluster(flags: ConnectionFlags, env: NodeJS.ProcessEnv): Promise<Discovery | undefined> {
  const isNamed = flags.server || flags.context || flags.cluster || env.KUBERNETES_SERVICE_HOST;
  if (!isNamed && loadKubeconfig(flags, env).contexts.size === 0) return undefined;
  const connection = await connect(flags, env);
  const discovery = await connection.discover().finally(connection.close);
  const root = discovery.failed.find(({ failure }) => /^\/(apis|api(\/v1)?)$/.test(failure.request))?.failure;
  if (root)
    throw new ConnectionError(
      `The cluster did not list its kinds: ${root.message}\nPass --offline for a role that covers the well-known ones.`,
    );
  return discovery;
}
