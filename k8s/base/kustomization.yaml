# Outflank's own services. An overlay adds NATS, PostgreSQL and a way in.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: outflank
resources:
  - namespace.yaml
  - gateway.yaml
  - tables.yaml
  - ai.yaml
  - accounts.yaml
  - backups.yaml
  - network-policies.yaml
configMapGenerator:
  - name: settings
    literals:
      - OUTFLANK_NATS=nats://nats-0.nats-headless:4222,nats://nats-1.nats-headless:4222,nats://nats-2.nats-headless:4222
      - OUTFLANK_STREAM_REPLICAS=3
      - OUTFLANK_PARTITIONS=4
      - OUTFLANK_LOG_FORMAT=json
patches:
  - path: every-deployment.yaml
    target: { kind: Deployment }
  - path: every-autoscaler.yaml
    target: { kind: HorizontalPodAutoscaler }
  - path: every-job.yaml
    target: { kind: CronJob }
