# The tables service, which decides and stores every move.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tables
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: outflank, app.kubernetes.io/component: tables }
  template:
    metadata:
      labels: { app.kubernetes.io/component: tables }
    spec:
      containers:
        - name: outflank
          args: [tables]
          env:
            - { name: OUTFLANK_NATS_USER, value: tables }
            - name: OUTFLANK_NATS_PASSWORD
              valueFrom:
                secretKeyRef: { name: outflank, key: TABLES_PASSWORD }
          resources:
            requests: { cpu: 500m, memory: 128Mi }
            limits: { cpu: "2", memory: 2Gi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: tables
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: tables }
  # A replica beyond the number of partitions would own none.
  maxReplicas: 4
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tables
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: outflank, app.kubernetes.io/component: tables }
