rule_files: [../../../deploy/prometheus-rules.yml]
tests:
  # Lane 1 is sound, lane 2 grades only half, lane 3 runs empty, and lane 4 fails after ten minutes.
  - interval: 1m
    input_series:
      - {series: 'pearsort_outcomes_total{instance="a",lane="1",outcome="graded"}', values: 0+450x20}
      - {series: 'pearsort_outcomes_total{instance="a",lane="1",outcome="fallback"}', values: 0+30x20}
      - {series: 'pearsort_outcomes_total{instance="a",lane="2",outcome="graded"}', values: 0+240x20}
      - {series: 'pearsort_outcomes_total{instance="a",lane="2",outcome="outage"}', values: 0+240x20}
      - {series: 'pearsort_outcomes_total{instance="a",lane="3",outcome="empty"}', values: 0+480x20}
      - {series: 'pearsort_outcomes_total{instance="a",lane="3",outcome="fallback"}', values: 0+1x20}
      - {series: 'pearsort_lane_state{instance="a",lane="4"}', values: 1+0x9 3+0x10}
    alert_rule_test:
      - {eval_time: 9m, alertname: PearsortLaneFault}
      - eval_time: 12m
        alertname: PearsortLaneFault
        exp_alerts:
          - exp_labels: {severity: critical, instance: a, lane: "4"}
            exp_annotations: {summary: Lane 4 of a sends all its fruit to the fallback outlet.}
      - eval_time: 15m
        alertname: PearsortManyUngraded
        exp_alerts:
          - exp_labels: {severity: warning, instance: a, lane: "2"}
            exp_annotations: {summary: Over 15% of the fruit on lane 2 of a are not graded.}
