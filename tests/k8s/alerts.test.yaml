# promtool's tests of the alerts. In each, all is well for 20 minutes and then goes wrong.
# scripts/check-k8s runs them beside rules.yaml, which it takes from k8s/monitoring/alerts.yaml.
rule_files: [rules.yaml]
tests:
  - name: A service is down when its last pod fails or vanishes, and not before
    input_series:
      - series: up{job="outflank", component="gateway", pod="a"}
        values: 0x50
      - series: up{job="outflank", component="gateway", pod="b"}
        values: 1x50
      - series: up{job="outflank", component="tables"}
        values: 1x20 0x30
      - series: up{job="outflank", component="ai-1-4"}
        values: 1x50
      - series: up{job="outflank", component="ai-5"}
        values: 1x20 stale
      - series: up{job="outflank", component="ai-analysis"}
        values: 1x50
      - series: up{job="outflank", component="accounts"}
        values: 1x50
    alert_rule_test:
      - { alertname: OutflankServiceDown, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankServiceDown", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{component="tables"}', value: 1 }
          - { labels: '{component="ai-5"}', value: 1 }

  - name: A short reconnect is not an outage
    input_series:
      - series: outflank_nats_connected{pod="tables-a"}
        values: 1x18 0 1 0x30
    alert_rule_test:
      - { alertname: OutflankNatsDisconnected, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankNatsDisconnected", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{pod="tables-a"}', value: 1 }

  - name: Refused moves are not failures
    input_series:
      - series: outflank_moves_total{outcome="stored"}
        values: 0+600x50
      - series: outflank_moves_total{outcome="refused"}
        values: 0+600x50
      - series: outflank_moves_total{outcome="unavailable"}
        values: 0+6x20 240+120x30
    alert_rule_test:
      - { alertname: OutflankMovesFailing, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankMovesFailing", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: Moves become slow
    input_series:
      - series: outflank_move_seconds_bucket{le="0.1"}
        values: 0+60x20 1200x30
      - series: outflank_move_seconds_bucket{le="5"}
        values: 0+60x50
      - series: outflank_move_seconds_bucket{le="+Inf"}
        values: 0+60x50
    alert_rule_test:
      - { alertname: OutflankMovesSlow, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankMovesSlow", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: One election's failures pass, and steady ones do not
    input_series:
      - series: outflank_store_failures_total
        values: 0x10 200x9 260+60x30
    alert_rule_test:
      - { alertname: OutflankStoreFailing, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankStoreFailing", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: A partition is left without an owner, as opposed to changing hands
    input_series:
      - series: outflank_partitions{pod="a"}
        values: 4x50
      - series: outflank_partitions{pod="b"}
        values: 4x50
      - series: outflank_partitions_owned{pod="a"}
        values: 2x10 4x9 3x30
      - series: outflank_partitions_owned{pod="b"}
        values: 2x10 0x40
    alert_rule_test:
      - { alertname: OutflankPartitionUnowned, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankPartitionUnowned", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: An election is over before a pod counts as unable to store
    input_series:
      - series: outflank_can_store
        values: 1x9 0 1x19 0x20
    alert_rule_test:
      - { alertname: OutflankCannotStore, eval_time: 11m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankCannotStore", alertstate="firing"})
        eval_time: 40m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: Room runs short
    input_series:
      - series: outflank_short_of_room
        values: 0x20 1x20
    alert_rule_test:
      - { alertname: OutflankShortOfRoom, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankShortOfRoom", alertstate="firing"})
        eval_time: 30m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: Damage counts even if it was found before the first scrape
    input_series:
      - series: outflank_damage_total
        values: 2x100
    alert_rule_test:
      - { alertname: OutflankDataDamaged, eval_time: 90m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankDataDamaged", alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: Shedding names its subject
    input_series:
      - series: outflank_requests_shed_total{subject="accounts.history"}
        values: 0x20 60+60x30
      - series: outflank_requests_shed_total{subject="ai.move.1"}
        values: 7x50
    alert_rule_test:
      - { alertname: OutflankRequestsShed, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankRequestsShed", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{subject="accounts.history"}', value: 1 }

  - name: Timers become late
    input_series:
      - series: outflank_timer_lateness_seconds_bucket{le="0.1"}
        values: 0+60x20 1200x30
      - series: outflank_timer_lateness_seconds_bucket{le="5"}
        values: 0+60x50
      - series: outflank_timer_lateness_seconds_bucket{le="+Inf"}
        values: 0+60x50
    alert_rule_test:
      - { alertname: OutflankTimersLate, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankTimersLate", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: A queue names its work
    input_series:
      - series: outflank_ai_wait_seconds_bucket{work="5", le="0.1"}
        values: 0+60x20 1200x30
      - series: outflank_ai_wait_seconds_bucket{work="5", le="5"}
        values: 0+60x50
      - series: outflank_ai_wait_seconds_bucket{work="5", le="+Inf"}
        values: 0+60x50
    alert_rule_test:
      - { alertname: OutflankAiQueueing, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankAiQueueing", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{work="5"}', value: 1 }

  - name: A restarted node has time to catch up
    input_series:
      - series: outflank_stream_replicas_behind{stream="LOG_0", pod="a"}
        values: 0x14 1x4 0 1x30
      - series: outflank_stream_replicas_behind{stream="LOG_0", pod="b"}
        values: 0x14 1x4 0 1x30
    alert_rule_test:
      - { alertname: OutflankReplicaBehind, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankReplicaBehind", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{stream="LOG_0"}', value: 1 }

  - name: A stream counts once, however many pods report it
    input_series:
      - series: outflank_stream_bytes{stream="LOG_0", pod="a"}
        values: 2e10x20 3.2e10x30
      - series: outflank_stream_bytes{stream="LOG_0", pod="b"}
        values: 2e10x20 3.2e10x30
      - series: outflank_stream_bytes{stream="ROOMS", pod="a"}
        values: 2.5e8x50
    alert_rule_test:
      - { alertname: OutflankStreamsLarge, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankStreamsLarge", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: Saving lags only when no replica is caught up
    input_series:
      - series: outflank_projection_lag_seconds{pod="a"}
        values: 0+60x50
      - series: outflank_projection_lag_seconds{pod="b"}
        values: 0x20 60+60x30
    alert_rule_test:
      - { alertname: OutflankSavingLags, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankSavingLags", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: Failures matter once they outnumber sign-ins
    input_series:
      - series: outflank_sign_ins_total
        values: 0+10x20 200x30
      - series: outflank_sign_in_failures_total
        values: 0+1x20 30+10x30
    alert_rule_test:
      - { alertname: OutflankSignInsFailing, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankSignInsFailing", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: Failures matter when nobody has ever signed in
    input_series:
      - series: outflank_sign_in_failures_total
        values: 0x20 1+1x30
    alert_rule_test:
      - { alertname: OutflankSignInsFailing, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankSignInsFailing", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{}', value: 1 }

  - name: A backup is stale three hours after the last success, or after installing
    input_series:
      - series: kube_cronjob_created{cronjob="backup-streams", namespace="old"}
        values: -90000x50
      - series: kube_cronjob_status_last_successful_time{cronjob="backup-streams", namespace="old"}
        values: -9000x50
      - series: kube_cronjob_created{cronjob="backup-streams", namespace="new"}
        values: -9000x50
    alert_rule_test:
      - { alertname: OutflankBackupStale, eval_time: 20m, exp_alerts: [] }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity)
          (ALERTS{alertname="OutflankBackupStale", alertstate="firing"})
        eval_time: 45m
        exp_samples:
          - { labels: '{cronjob="backup-streams", namespace="old"}', value: 1 }
          - { labels: '{cronjob="backup-streams", namespace="new"}', value: 1 }
