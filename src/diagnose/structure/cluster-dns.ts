// The cluster's DNS, as far as a bundle shows it.
import { settingFile } from "../../bundle/layout.ts";
import type { Row } from "../../bundle/tables.ts";
import { isDnsSetting } from "../../kube/components.ts";
import { type KubeObject, stringAt, stringMapAt } from "../../kube/objects.ts";
import { isPodHealthy } from "../../kube/workloads.ts";
import { measuredDomain } from "../observe/probe.ts";
import { systemWorkloads } from "../platform.ts";
import type { Scene } from "../scene.ts";
import { clusterDomainsOf, type Directive, parseCorefile } from "./corefile.ts";

export interface ClusterDns {
  servers: KubeObject[];
  pods: KubeObject[];
  readyNodes: string[];
  service?: Row<"services">;
  /** The Corefile's path in the bundle, and its ConfigMap. Managed DNS has neither. */
  corefile?: string;
  configMap?: KubeObject;
  directives: Directive[];
  domains: string[];
}

export function clusterDnsOf(scene: Scene): ClusterDns {
  const servers = systemWorkloads(scene, "dns");
  const pods = servers.flatMap((server) => scene.podsOf(server));
  const settings = scene.snapshot
    .objects("configmaps")
    .filter(({ metadata }) => isDnsSetting(metadata.name) && !/local/.test(metadata.name));
  const configMap = settings.find((setting) => stringAt(setting, "data.Corefile"));
  const imported = settings
    .flatMap((setting) => Object.entries(stringMapAt(setting, "data")))
    .filter(([key]) => key.endsWith(".server"))
    .map(([, text]) => text);
  const directives = [stringAt(configMap, "data.Corefile"), ...imported].flatMap(parseCorefile);
  const candidates = scene.snapshot
    .rows("services")
    .filter(
      ({ name, ports }) => ports.includes(53) && /^(kube-dns|(rke2-coredns-rke2-)?coredns|dns-default)$/.test(name),
    );
  const [configured, measured] = [clusterDomainsOf(directives), measuredDomain(scene)?.domain];
  return {
    servers,
    pods,
    readyNodes: [...new Set(pods.filter(isPodHealthy).map((pod) => stringAt(pod, "spec.nodeName")))],
    service: candidates.find(({ namespace }) => namespace === "kube-system") ?? candidates[0],
    corefile: configMap && settingFile("dns", configMap.metadata, "Corefile"),
    configMap,
    directives,
    domains: configured.length > 0 || !measured ? configured : [measured],
  };
}
