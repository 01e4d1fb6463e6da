# Prints the summary of the batch that shards.yaml has played.
apiVersion: batch/v1
kind: Job
metadata:
  name: nightshift-merge
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        fsGroup: 10001
      containers:
        - name: lab
          image: nightshift-server:0.1.0
          command: [sh, -c]
          args:
            - exec nightshift-lab merge --json /shards/*.jsonl
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 1Gi}
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: shards, mountPath: /shards}
      volumes:
        - name: shards
          persistentVolumeClaim: {claimName: nightshift-shards}
