# A site on NATS's own chart (nats-values.yaml), CloudNativePG, cert-manager, Gateway API and the
# Prometheus operator. Each line marked CHANGE in this folder needs a value of yours.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: outflank
resources:
  - ../../base
  - ../../monitoring
  - certificates.yaml
  - network-policies.yaml
  - postgres.yaml
  - route.yaml
images:
  - name: outflank
    newName: registry.example.com/outflank # CHANGE
    newTag: 0.1.0
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - OUTFLANK_PUBLIC_URL=https://reversi.example.com # CHANGE
      - OUTFLANK_CONTACT=you@example.com # CHANGE
      # The addresses of the Gateway's proxies. Only they can reach the gateway pods.
      - OUTFLANK_TRUSTED_PROXIES=10.0.0.0/8 # CHANGE
      # As maxSize in nats-values.yaml.
      - OUTFLANK_STORAGE_LIMIT=40
      - OUTFLANK_NATS_CA=/etc/nats-ca/ca.crt
patches:
  - path: accounts-database.yaml
  - path: deployments-nats-ca.yaml
    target: { kind: Deployment }
  - path: jobs-nats-ca.yaml
    target: { kind: CronJob }
  - target: { kind: NetworkPolicy, name: gateway }
    patch: |
      - op: add
        path: /spec/ingress/0/from
        value:
          - namespaceSelector:
              matchLabels:
                kubernetes.io/metadata.name: gateway-system # CHANGE: where the Gateway's proxies run
