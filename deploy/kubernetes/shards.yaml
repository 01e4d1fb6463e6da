# Plays one batch as 8 shards, each to a file on a shared volume. Then apply merge.yaml.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: nightshift-shards
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: nightshift-shards
spec:
  completionMode: Indexed
  completions: 8 # the N of --shard
  parallelism: 8
  backoffLimit: 8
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
            - >-
              exec nightshift-lab sim --mode overtime --runs 1000000 --threads 2
              --shard "$JOB_COMPLETION_INDEX/8" > "/shards/$JOB_COMPLETION_INDEX.jsonl"
          resources:
            requests: {cpu: "2", memory: 128Mi}
            limits: {memory: 512Mi}
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: shards, mountPath: /shards}
            - {name: inputs, mountPath: /inputs, readOnly: true}
      volumes:
        - name: shards
          persistentVolumeClaim: {claimName: nightshift-shards}
        - name: inputs # your scripts, tuning and levels, if the batch has any
          configMap: {name: nightshift-inputs, optional: true}
