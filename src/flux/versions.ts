/** The lowest Kubernetes 1.x that `flux check` accepts, by the minor version of Flux 2. */
const LOWEST_KUBERNETES = [24, 25, 26, 28, 28, 30, 31, 32, 33, 33];

/** The Kubernetes minor version that a Flux release needs, if the cluster's is lower. */
export function unmetKubernetesMinor(fluxVersion = "", kubernetesVersion = ""): number | undefined {
  const needed = LOWEST_KUBERNETES[Number(/^v2\.(\d+)/.exec(fluxVersion)?.[1])];
  return needed && Number(/^v1\.(\d+)/.exec(kubernetesVersion)?.[1]) < needed ? needed : undefined;
}
