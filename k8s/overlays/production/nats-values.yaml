# Values for NATS's chart. The release must be named nats, and be given the users:
#   helm upgrade --install nats nats/nats --namespace outflank \
#     --values k8s/overlays/production/nats-values.yaml \
#     --set-file 'configMap.merge.data.users\.conf=k8s/nats/users.conf'
tlsCA:
  enabled: true
  secretName: nats-tls

config:
  nats:
    tls: { enabled: true, secretName: nats-tls }
  cluster:
    enabled: true
    replicas: 3
    # A peer must show a certificate from the same authority.
    tls: { enabled: true, secretName: nats-tls }
    merge: { ping_interval: 2s, ping_max: 3 }
  jetstream:
    enabled: true
    fileStore:
      # Less than the volume, which also holds Raft's logs.
      maxSize: 40Gi
      pvc: { size: 50Gi }
    # A write is on disk before it is acknowledged.
    merge: { sync_interval: always }
  merge:
    # A frozen client or peer is dropped within eight seconds.
    ping_interval: 2s
    ping_max: 3
    users$include: users.conf

container:
  image: { tag: 2.15-alpine }
  env:
    GOMEMLIMIT: 3GiB
    GATEWAY_PASSWORD:
      valueFrom:
        secretKeyRef: { name: outflank, key: GATEWAY_PASSWORD }
    TABLES_PASSWORD:
      valueFrom:
        secretKeyRef: { name: outflank, key: TABLES_PASSWORD }
    AI_PASSWORD:
      valueFrom:
        secretKeyRef: { name: outflank, key: AI_PASSWORD }
    ACCOUNTS_PASSWORD:
      valueFrom:
        secretKeyRef: { name: outflank, key: ACCOUNTS_PASSWORD }
    OPERATOR_PASSWORD:
      valueFrom:
        secretKeyRef: { name: outflank, key: OPERATOR_PASSWORD }
  resources:
    requests: { cpu: "2", memory: 4Gi }
    limits: { memory: 4Gi }
  merge:
    securityContext: &confined
      allowPrivilegeEscalation: false
      readOnlyRootFilesystem: true
      capabilities: { drop: [ALL] }

# It has NATS read its settings again when the users or a certificate change.
reloader:
  merge: &sidecar
    securityContext: *confined
    resources:
      requests: { cpu: 10m, memory: 32Mi }
      limits: { memory: 128Mi }

promExporter:
  enabled: true
  merge: *sidecar
  podMonitor: { enabled: true }

podTemplate:
  topologySpreadConstraints:
    topology.kubernetes.io/zone: { maxSkew: 1, minDomains: 3, whenUnsatisfiable: DoNotSchedule }
  merge:
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }

natsBox:
  enabled: false
