# Servers for Agones, each with room for 100 sessions. It needs the Secret nightshift-tls; see
# docs/deploying.md.
apiVersion: v1
kind: ConfigMap
metadata:
  name: nightshift
data:
  server.toml: |
    metrics = "0.0.0.0:19971"
    certificate = "/etc/nightshift-tls/tls.crt"
    key = "/etc/nightshift-tls/tls.key"
    log_format = "json"
    drain_seconds = 570

    [limits]
    sessions = 120 # above the counter's capacity, for those that come with no allocation
    replay_megabytes = 768
---
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: nightshift
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 19970 # as in the image's NIGHTSHIFT_LISTEN
          protocol: TCPUDP
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      counters:
        sessions:
          count: 0
          capacity: 100
      eviction:
        safe: OnUpgrade
      template:
        spec:
          terminationGracePeriodSeconds: 600
          securityContext:
            fsGroup: 10001
          containers:
            - name: server
              image: nightshift-server:0.1.0
              args: [--agones, --config=/etc/nightshift/server.toml]
              resources:
                requests: {cpu: 250m, memory: 256Mi}
                limits: {memory: 512Mi}
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
                seccompProfile: {type: RuntimeDefault}
              volumeMounts:
                - {name: settings, mountPath: /etc/nightshift, readOnly: true}
                - {name: tls, mountPath: /etc/nightshift-tls, readOnly: true}
                - {name: scratch, mountPath: /tmp}
          volumes:
            - name: settings
              configMap: {name: nightshift}
            - name: tls
              secret: {secretName: nightshift-tls, defaultMode: 288} # 0440
            - name: scratch
              emptyDir: {sizeLimit: 1Gi}
