apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: bundles
  namespace: fluxbundle
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 1Gi
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: fluxbundle
  namespace: fluxbundle
spec:
  schedule: "17 */6 * * *"
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 3600
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 1
  jobTemplate:
    spec:
      backoffLimit: 1
      # Ends a job whose pod cannot start. collect has a deadline of its own, of five minutes.
      activeDeadlineSeconds: 900
      template:
        spec:
          serviceAccountName: fluxbundle
          restartPolicy: Never
          nodeSelector:
            kubernetes.io/os: linux
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            runAsGroup: 65532
            fsGroup: 65532
            fsGroupChangePolicy: OnRootMismatch
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: collect
              image: kubectl-fluxbundle
              imagePullPolicy: IfNotPresent
              args: [collect, --output=/bundles, --keep=8]
              resources:
                requests:
                  cpu: 100m
                  memory: 256Mi
                limits:
                  memory: 1Gi
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: bundles
                  mountPath: /bundles
          volumes:
            - name: bundles
              persistentVolumeClaim:
                claimName: bundles
