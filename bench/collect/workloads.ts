// A Deployment with all that Kubernetes' controllers would make of it.
import { createHash, randomUUID } from "node:crypto";

export const NODE_COUNT = 30;
/** What each copy of a team replaces, in names and passwords, and in Service addresses. */
export const TEAM_PREFIX = "team-";
export const ADDRESS_PREFIX = "127.96.100.";

export interface Manifest {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace?: string; [field: string]: unknown };
  status?: object;
  [field: string]: unknown;
}

export interface App {
  namespace: string;
  name: string;
  image: string;
  replicas: number;
  clusterIP?: string;
  isCrashing?: boolean;
}

export const digest = (seed: string): string => createHash("sha256").update(seed).digest("hex");

export const passwordOf = (seed: string): string => TEAM_PREFIX + digest(seed).slice(0, 20);

export function condition(type: string, isTrue: boolean, rest: object = {}): object {
  return { type, status: isTrue ? "True" : "False", lastTransitionTime: new Date().toISOString(), ...rest };
}

function templateOf({ namespace, name, image }: App): { metadata: { labels: object }; spec: object } {
  const probe = { httpGet: { path: "/healthz", port: 8080 } };
  const env = [
    { name: "LOG_LEVEL", value: "info" },
    { name: "DATABASE_URL", value: `postgres://app:${passwordOf(namespace + name)}@db.${namespace}/${name}` },
    { name: "API_TOKEN", valueFrom: { secretKeyRef: { name: "secret-0", key: "token" } } },
    { name: "POD_NAME", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } },
  ];
  const resources = { requests: { cpu: "100m", memory: "128Mi" }, limits: { memory: "512Mi" } };
  const container = { name: "main", image, args: ["--port=8080"], env, resources };
  return {
    metadata: { labels: { app: name } },
    spec: {
      containers: [{ ...container, ports: [{ containerPort: 8080 }], livenessProbe: probe, readinessProbe: probe }],
    },
  };
}

function podStatusOf({ name, image, isCrashing = false }: App): object {
  const startedAt = new Date().toISOString();
  const state = isCrashing
    ? { state: { waiting: { reason: "CrashLoopBackOff" } }, lastState: { terminated: { exitCode: 1, startedAt } } }
    : { state: { running: { startedAt } } };
  const identity = {
    name: "main",
    image,
    imageID: `${image}@sha256:${digest(image)}`,
    containerID: `containerd://${digest(name)}`,
  };
  return {
    phase: "Running",
    startTime: startedAt,
    conditions: [
      ...["PodScheduled", "Initialized", "PodReadyToStartContainers"].map((type) => condition(type, true)),
      ...["ContainersReady", "Ready"].map((type) => condition(type, !isCrashing)),
    ],
    containerStatuses: [{ ...identity, ready: !isCrashing, restartCount: isCrashing ? 9 : 1, ...state }],
  };
}

export function workloadOf(app: App): Manifest[] {
  const { namespace, name, replicas, isCrashing } = app;
  const template = templateOf(app);
  const selector = { matchLabels: template.metadata.labels };
  const ready = isCrashing ? 0 : replicas;
  const [current = "", former = ""] = ["new", "old"].map(
    (age) => `${name}-${digest(age + namespace + name).slice(0, 9)}`,
  );
  const ownedBy = (kind: string, owner: string): object => ({
    namespace,
    labels: template.metadata.labels,
    ownerReferences: [{ apiVersion: "apps/v1", kind, name: owner, uid: randomUUID(), controller: true }],
  });
  const labels = { app: name, "helm.toolkit.fluxcd.io/name": name, "helm.toolkit.fluxcd.io/namespace": namespace };
  const pods = Array.from({ length: replicas }, (_, index) => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: `${current}-${index}`, ...ownedBy("ReplicaSet", current) },
    spec: { ...template.spec, nodeName: `node-${parseInt(digest(current + index).slice(0, 6), 16) % NODE_COUNT}` },
    status: podStatusOf(app),
  }));
  const endpoints = pods.map(({ metadata, spec }, index) => ({
    addresses: [`10.244.0.${index + 2}`],
    conditions: { ready: !isCrashing },
    nodeName: spec.nodeName,
    targetRef: { kind: "Pod", namespace, name: metadata.name },
  }));
  return [
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name, namespace, labels },
      spec: { replicas, selector, template },
      status: {
        observedGeneration: 1,
        replicas,
        updatedReplicas: replicas,
        readyReplicas: ready,
        availableReplicas: ready,
      },
    },
    ...[current, former].map((set) => ({
      apiVersion: "apps/v1",
      kind: "ReplicaSet",
      metadata: { name: set, ...ownedBy("Deployment", name) },
      spec: { replicas: set === current ? replicas : 0, selector, template },
    })),
    ...pods,
    {
      apiVersion: "v1",
      kind: "Service",
      metadata: { name, namespace, labels },
      spec: { clusterIP: app.clusterIP, selector: template.metadata.labels, ports: [{ port: 80, targetPort: 8080 }] },
    },
    {
      apiVersion: "discovery.k8s.io/v1",
      kind: "EndpointSlice",
      metadata: { name, namespace, labels: { "kubernetes.io/service-name": name } },
      addressType: "IPv4",
      ports: [{ port: 8080 }],
      endpoints,
    },
  ];
}
