// Expands an entry under `workloads:` into what Kubernetes would hold for it.
import { NODE_ADDRESSES, podStatus, STATES } from "./pod-status.ts";
import { digest, merge, uidOf, type Fields } from "./values.ts";

export interface PodLogs {
  current: string;
  previous: string;
}

const PROBE_DEFAULTS = {
  httpGet: { scheme: "HTTP" },
  timeoutSeconds: 1,
  periodSeconds: 10,
  successThreshold: 1,
  failureThreshold: 3,
};

function containerOf(name: string, workload: Fields) {
  const image = workload.image ?? `registry.example.com/${name}:1.0.0`;
  const args = [...(workload.args ?? []), ...(workload.extraArgs ?? [])];
  const env = Object.entries(workload.env ?? {}).map(([variable, value]) => ({
    name: variable,
    ...(typeof value === "object" ? value : { value: String(value) }),
  }));
  const container = merge(
    { name, image, ...(args.length > 0 && { args }), ...(env.length > 0 && { env }) },
    workload.container ?? {},
  );
  container.ports &&= container.ports.map((port: Fields) => ({ protocol: "TCP", ...port }));
  for (const probe of ["livenessProbe", "readinessProbe"]) {
    if (container[probe]?.httpGet) container[probe] = merge(PROBE_DEFAULTS, container[probe]);
  }
  return container;
}

/** The entry with its defaults filled in, and what all of its objects share. */
function complete(key: string, entry: Fields): Fields {
  const [namespace, name = ""] = key.split("/");
  const { kind = "Deployment", state = "running", labels = {}, selector = { app: name } } = entry;
  if (!STATES.includes(state)) throw new Error(`${key}: state must be one of ${STATES.join(", ")}`);
  const replicas = entry.replicas ?? (kind === "DaemonSet" ? 2 : 1);
  const container = containerOf(name, entry);
  const podSpec = {
    containers: [container],
    dnsPolicy: "ClusterFirst",
    restartPolicy: "Always",
    serviceAccountName: name,
  };
  return {
    ...entry,
    key,
    namespace,
    name,
    kind,
    state,
    labels,
    selector,
    replicas,
    container,
    hash: digest(key).slice(0, 10),
    ready: state === "running" ? replicas : 0,
    created: state === "no-pod" ? 0 : replicas,
    template: { metadata: { labels: { ...labels, ...selector } }, spec: merge(podSpec, entry.podSpec ?? {}) },
  };
}

function ownedBy(kind: string, namespace: string, name: string) {
  return [{ apiVersion: "apps/v1", kind, name, controller: true, uid: uidOf(`${kind}/${namespace}/${name}`) }];
}

function podOf(workload: Fields, index: number) {
  const { key, namespace, kind, hash, template } = workload;
  const [ownerKind, ownerName] =
    kind === "Deployment" ? ["ReplicaSet", `${workload.name}-${hash}`] : [kind, workload.name];
  const name = `${ownerName}-${digest(key + index).slice(0, 5)}`;
  const node = kind === "DaemonSet" ? Object.keys(NODE_ADDRESSES)[index % 2] : (workload.node ?? "node-a");
  const host = 2 + (parseInt(digest(name).slice(0, 4), 16) % 250);
  const address = template.spec.hostNetwork ? NODE_ADDRESSES[node] : `10.244.${node === "node-a" ? 0 : 1}.${host}`;
  const labels = { ...template.metadata.labels, ...(kind === "Deployment" && { "pod-template-hash": hash }) };
  const pod = {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name, namespace, labels, ownerReferences: ownedBy(ownerKind, namespace, ownerName) },
    spec: { ...template.spec, ...(workload.state !== "unscheduled" && { nodeName: node }) },
    status: podStatus(name, workload.container, { ...workload, node }, address),
    events: workload.events ?? [],
  };
  return { key: `${namespace}/${name}`, object: merge(pod, workload.pod ?? {}) };
}

/** The Deployment, DaemonSet or StatefulSet, and a Deployment's ReplicaSet. */
function controllersOf(workload: Fields) {
  const { namespace, name, kind, labels, selector, template, replicas, ready, created, message } = workload;
  const spec = { selector: { matchLabels: selector }, template, ...(kind !== "DaemonSet" && { replicas }) };
  const counts = {
    observedGeneration: 1,
    replicas: created,
    ...(ready && { readyReplicas: ready, availableReplicas: ready }),
  };
  const available =
    ready === replicas
      ? { status: "True", reason: "MinimumReplicasAvailable" }
      : {
          status: "False",
          reason: "MinimumReplicasUnavailable",
          message: "Deployment does not have minimum availability.",
        };
  const failures =
    workload.state === "no-pod" ? [{ type: "ReplicaFailure", status: "True", reason: "FailedCreate", message }] : [];
  const status =
    kind === "DaemonSet"
      ? {
          observedGeneration: 1,
          desiredNumberScheduled: replicas,
          currentNumberScheduled: created,
          numberReady: ready,
          numberAvailable: ready,
        }
      : { ...counts, updatedReplicas: created, conditions: [{ type: "Available", ...available }, ...failures] };
  const replicaSet = {
    apiVersion: "apps/v1",
    kind: "ReplicaSet",
    metadata: {
      name: `${name}-${workload.hash}`,
      namespace,
      generation: 1,
      labels: template.metadata.labels,
      ownerReferences: ownedBy("Deployment", namespace, name),
    },
    spec,
    status: { ...counts, conditions: failures },
    events: failures.map(({ reason }) => ({
      reason,
      message: `Error creating: ${message}`,
      from: "replicaset-controller",
      count: 12,
    })),
  };
  return {
    controller: { apiVersion: "apps/v1", kind, metadata: { name, namespace, generation: 1, labels }, spec, status },
    replicaSets: kind === "Deployment" ? [replicaSet] : [],
  };
}

function serviceObjects({ namespace, name, service, selector, template, ready, hash }: Fields, pods: Fields[]) {
  const metadata = { name: service.name ?? name, namespace, labels: template.metadata.labels };
  const servicePorts = service.ports.map((port: Fields) => ({ protocol: "TCP", ...port }));
  const ports = servicePorts.map((port: Fields) => ({
    name: port.name,
    port: port.targetPort,
    protocol: port.protocol,
  }));
  const backends = pods
    .filter((pod) => pod.status.podIP)
    .map((pod) => ({
      ip: pod.status.podIP,
      nodeName: pod.spec.nodeName,
      targetRef: { kind: "Pod", namespace, name: pod.metadata.name },
    }));
  const subsets = [{ [ready ? "addresses" : "notReadyAddresses"]: backends, ports }];
  return [
    {
      apiVersion: "v1",
      kind: "Service",
      metadata,
      spec: { type: "ClusterIP", clusterIP: service.ip, selector, ports: servicePorts },
    },
    { apiVersion: "v1", kind: "Endpoints", metadata, ...(backends.length > 0 && { subsets }) },
    {
      apiVersion: "discovery.k8s.io/v1",
      kind: "EndpointSlice",
      metadata: {
        name: `${metadata.name}-${hash.slice(0, 5)}`,
        namespace,
        labels: { "kubernetes.io/service-name": metadata.name },
      },
      addressType: "IPv4",
      ports,
      endpoints: backends.map(({ ip, ...rest }) => ({ addresses: [ip], conditions: { ready: ready > 0 }, ...rest })),
    },
  ];
}

export function expandWorkload(key: string, entry: Fields): { objects: Fields[]; logs: [string, PodLogs][] } {
  const workload = complete(key, entry);
  const { namespace, name, state, log } = workload;
  const pods = Array.from({ length: workload.created }, (_, index) => podOf(workload, index));
  const podObjects = pods.map((pod) => pod.object);
  const { controller, replicaSets } = controllersOf(workload);
  const previous = workload.previousLog ?? "";
  const current = log ?? (state === "crashloop" ? previous : "");
  return {
    objects: [
      controller,
      { apiVersion: "v1", kind: "ServiceAccount", metadata: { name, namespace } },
      ...podObjects,
      ...replicaSets,
      ...(workload.service ? serviceObjects(workload, podObjects) : []),
    ],
    logs: pods.map((pod) => [pod.key, { current, previous }]),
  };
}
