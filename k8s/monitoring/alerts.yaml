# The alerts, each with what to do. tests/k8s/alerts.test.yaml tests every one.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: outflank
spec:
  groups:
    - name: outflank
      rules:
        - alert: OutflankServiceDown
          expr: |
            max by (namespace, component) (up{job="outflank"}) == 0
            or absent(up{job="outflank", component="gateway"})
            or absent(up{job="outflank", component="tables"})
            or absent(up{job="outflank", component="ai-1-4"})
            or absent(up{job="outflank", component="ai-5"})
            or absent(up{job="outflank", component="ai-analysis"})
            or absent(up{job="outflank", component="accounts"})
          for: 2m
          labels: { severity: critical }
          annotations:
            summary: No pod of {{ $labels.component }} answers.
            action: >-
              Read the pods' events and last logs with kubectl describe and kubectl logs --previous.
              If they run, check that Prometheus may reach port 9090.

        - alert: OutflankNatsDisconnected
          expr: |
            outflank_nats_connected == 0
          for: 2m
          labels: { severity: critical }
          annotations:
            summary: >-
              {{ $labels.pod }} is not connected to NATS.
            action: >-
              Its log gives the cause. If it is a password or a certificate, finish the rotation;
              otherwise check the NATS pods and the network policies.

        - alert: OutflankPartitionUnowned
          expr: |
            sum by (namespace) (outflank_partitions_owned) < max by (namespace) (outflank_partitions)
          for: 2m
          labels: { severity: critical }
          annotations:
            summary: A partition has no owner, so its games stand still.
            action: >-
              The logs of tables say why it cannot be taken over. Check that its stream has a leader,
              and that NATS's volumes have room.

        - alert: OutflankCannotStore
          expr: outflank_can_store == 0
          for: 2m
          labels: { severity: critical }
          annotations:
            summary: A pod is unready, because no move could be stored.
            action: >-
              Its log and its /readyz give the cause. Check that two of the three NATS nodes are up,
              and that their volumes have room.

        - alert: OutflankShortOfRoom
          expr: max by (namespace) (outflank_short_of_room) == 1
          for: 2m
          labels: { severity: critical }
          annotations:
            summary: New games are refused, because the streams are nearly full.
            action: >-
              If saving lags, mend that first. Otherwise shorten OUTFLANK_STREAM_RETENTION, or enlarge
              NATS's volumes, its maxSize and OUTFLANK_STORAGE_LIMIT.

        - alert: OutflankDataDamaged
          # Damage is often found at a start, before the first scrape.
          expr: |
            sum by (namespace) (increase(outflank_damage_total[1h]) > 0
              or (outflank_damage_total > 0 unless outflank_damage_total offset 1h)) > 0
          for: 1m
          labels: { severity: warning }
          annotations:
            summary: Stored data could not be read, and was stepped over.
            action: >-
              Search the logs for "damaged", run outflank check, and check the disk that held the data.

        - alert: OutflankMovesFailing
          expr: |
            sum by (namespace) (rate(outflank_moves_total{outcome="unavailable"}[5m]))
            / sum by (namespace) (rate(outflank_moves_total[5m])) > 0.05
          for: 5m
          labels: { severity: critical }
          annotations:
            summary: Over 5% of moves cannot be stored.
            action: >-
              Check that tables is ready, that two of the three NATS nodes are up, and that their
              volumes have room.

        - alert: OutflankMovesSlow
          expr: |
            histogram_quantile(0.99, sum by (namespace, le) (rate(outflank_move_seconds_bucket[5m]))) > 0.5
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: One move in a hundred takes over half a second to store.
            action: >-
              If appends are slow on the dashboard, look at NATS's CPU and disk latency. Otherwise add
              gateways, or raise OUTFLANK_PARTITIONS and the replicas of tables together.

        - alert: OutflankStoreFailing
          expr: |
            sum by (namespace) (rate(outflank_store_failures_total[5m])) > 0.1
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: Reads or writes of the streams keep failing.
            action: >-
              Look in NATS's logs for repeated elections, a full store or a permissions violation.

        - alert: OutflankRequestsShed
          expr: |
            sum by (namespace, subject) (rate(outflank_requests_shed_total[5m])) > 0.1
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: Requests on {{ $labels.subject }} are turned away for overload.
            action: >-
              Raise the autoscaler's maximum for the service that the subject names, or add nodes if
              its pods are pending.

        - alert: OutflankTimersLate
          expr: |
            histogram_quantile(0.99, sum by (namespace, le) (rate(outflank_timer_lateness_seconds_bucket[5m]))) > 2
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: One timer in a hundred fires over two seconds late.
            action: >-
              Timers wait for every gateway and for the log. Check the CPU of the gateways, tables
              and NATS.

        - alert: OutflankAiQueueing
          expr: |
            histogram_quantile(0.99, sum by (namespace, work, le) (rate(outflank_ai_wait_seconds_bucket[5m]))) > 1
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: AI work of kind {{ $labels.work }} waits over a second for a thread.
            action: >-
              Raise the autoscaler's maximum for ai-1-4, ai-5 or ai-analysis, or add nodes if its
              pods are pending.

        - alert: OutflankReplicaBehind
          expr: |
            max by (namespace, stream) (outflank_stream_replicas_behind) > 0
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: A copy of {{ $labels.stream }} is offline or behind.
            action: >-
              Bring the NATS node back, and restart no other until it has caught up. If its volume
              is damaged, delete the claim and the pod.

        - alert: OutflankStreamsLarge
          expr: |
            sum by (namespace) (max by (namespace, stream) (outflank_stream_bytes)) > 30 * 2^30
          for: 15m
          labels: { severity: warning }
          annotations:
            summary: The streams hold over 30 GiB of the 40 GiB that NATS allows.
            action: >-
              If saving lags, mend that first. Otherwise shorten OUTFLANK_STREAM_RETENTION, or
              enlarge NATS's volumes, its maxSize and this threshold.

        - alert: OutflankSavingLags
          expr: |
            min by (namespace) (outflank_projection_lag_seconds) > 300
          for: 5m
          labels: { severity: warning }
          annotations:
            summary: Games have not been saved to SQL for over five minutes.
            action: >-
              Check PostgreSQL and the logs of accounts. Games go on and nothing is lost, but
              history waits and the logs grow.

        - alert: OutflankSignInsFailing
          expr: |
            sum by (namespace) (increase(outflank_sign_in_failures_total[15m])) > 5
            unless sum by (namespace) (increase(outflank_sign_ins_total[15m]))
            > sum by (namespace) (increase(outflank_sign_in_failures_total[15m]))
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: Most sign-ins fail.
            action: >-
              The logs of accounts give the cause. Check the Google client's secret and redirect
              address, and that accounts may reach Google.

        - alert: OutflankBackupStale
          expr: |
            time() - (kube_cronjob_status_last_successful_time{cronjob="backup-streams"}
            or kube_cronjob_created{cronjob="backup-streams"}) > 3 * 3600
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: The streams have not been backed up for three hours.
            action: >-
              Read the log of the last backup-streams job, and check that its volume has room.
