# Not part of the base. A short-lived pod to copy bundles from, since kubectl cp needs tar and the job's image has none.
apiVersion: v1
kind: Pod
metadata:
  name: reader
  namespace: fluxbundle
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  terminationGracePeriodSeconds: 1
  nodeSelector:
    kubernetes.io/os: linux
  securityContext:
    runAsNonRoot: true
    runAsUser: 65532
    runAsGroup: 65532
    seccompProfile:
      type: RuntimeDefault
  containers:
    - name: reader
      image: busybox:1.37
      # While it runs, it may keep the volume from a job on another node.
      command: [sleep, "600"]
      securityContext:
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities:
          drop: [ALL]
      volumeMounts:
        - name: bundles
          mountPath: /bundles
          readOnly: true
  volumes:
    - name: bundles
      persistentVolumeClaim:
        claimName: bundles
