// The fields of Flux's kinds that hold references, revisions and policies. A field that is not here is hidden.

const SPEC = `
  accessFrom acrossNamespaces action address alphabetical apiVersion artifact artifacts as author authorEmail authorName
  branch bucketName chart chartPullSecret channel checkout cleanupOnFail cluster commit commitStatusExpr commonMetadata
  components copy crds current decryption deletionPropagation dependsOn digest disableHooks distribution domain
  driftDetection email endpoint eventSeverity eventSources events exclude excludeBranch excludeTag exclusionList extract
  failed filter filterTags filters force from fromPath git group healthCheckExprs healthChecks helmVersion ignore image
  imagePullSecret images inProgress include includeBranch includeTag inclusionList inputsFrom install issuer key kind
  kubeConfig kustomize labels layerSelector limit matchOIDCIdentity mediaType messageTemplate mode name namePrefix
  nameSuffix namespace namespaceSelectors newName newTag numerical operation order originRevision path paths pattern
  patches patchesJson6902 patchesStrategicMerge policy postBuild postRenderers prefix provider proxy pullSecret push range
  readyExpr ref refspec region registry releaseName remediation repository resourceFilter resources retries revision
  rollback schedule cron timeZone window secret semver semverFilter serverSideApply sharding shards signingKey size skip
  sourceRef sources alias spec storage class strategy sts subject substituteFrom summary sync tag target targetPath
  tenantDefaultServiceAccount test timeout to toPath type uninstall update upgrade url username validation valueFileSecrets
  valuesFile valuesFiles valuesFrom valuesKey variant verify version gitImplementation maxHistory annotations
  buildMetadata pathPattern excludeEnvironment includeEnvironment metadata sparseCheckout configMapKeyRef secretKeyRef externalSourceRef chartFileRef alertSeverity inputStrategy 
`;
const STATUS = `
  artifact canonicalImageName components conditions contentConfigChecksum helmChart history includedArtifacts inventory
  latestImage latestRef nextSchedule phase releaseName releaseStatus revision snapshot sourceVerificationMode
  storageNamespace url externalChecksumRefs
`;

const specFields = new Set(SPEC.trim().split(/\s+/));
const statusFields = new Set(STATUS.trim().split(/\s+/));

export function isKnownSpecField(key: string): boolean {
  return (
    specFields.has(key) ||
    /(?:Refs?|Name|Namespace|[iI]nterval|Timeout|Policy|Strategy|[sS]electors?|ServiceAccount|PullSecret)$/.test(key)
  );
}

export function isKnownStatusField(key: string): boolean {
  return statusFields.has(key) || /^(?:last|observed)[A-Z]/.test(key);
}
