import pLimit from "p-limit";
import type { Failure, Outcome } from "../../src/kube/api.ts";

const POOL_SIZE = 8;
const PER_NODE = 4;
/** A kubelet that is there answers or refuses at once; only dropped packets take this long. */
const SILENCE_MS = 8000;

interface NodeState {
  first: Promise<unknown>;
  limit: ReturnType<typeof pLimit>;
  silence?: Failure;
}

/**
 * Lets log requests through to kubelets. A node's first request goes alone and outside the pool, and after a silence
 * the node is asked no more, so that a dead kubelet costs one timeout and holds up no other node.
 */
export class KubeletGate {
  readonly #pool = pLimit(POOL_SIZE);
  readonly #nodes = new Map<string, NodeState>();

  send(nodeName: string, request: string, ask: () => Promise<Outcome<void>>): Promise<Outcome<void>> {
    const known = this.#nodes.get(nodeName);
    const node = known ?? { first: Promise.resolve(), limit: pLimit(PER_NODE) };
    const attempt = async (): Promise<Outcome<void>> => {
      if (node.silence)
        return {
          ok: false,
          failure: {
            kind: "not-asked",
            request,
            message: `the kubelet of ${nodeName} did not answer an earlier request`,
            elapsedMs: 0,
          },
        };
      const outcome = await ask();
      if (!outcome.ok && outcome.failure.elapsedMs >= SILENCE_MS) node.silence = outcome.failure;
      return outcome;
    };
    if (known) return node.first.then(() => node.limit(() => this.#pool(attempt)));
    const first = attempt();
    node.first = first;
    this.#nodes.set(nodeName, node);
    return first;
  }
}
