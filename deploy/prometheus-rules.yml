# Alert rules for Prometheus. They expect the lines to be scraped under the job name pearsort.
groups:
  - name: pearsort
    rules:
      - alert: PearsortDown
        expr: up{job="pearsort"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer."
      - alert: PearsortLaneFault
        expr: pearsort_lane_state == 3
        for: 30s
        labels: {severity: critical}
        annotations:
          summary: "Lane {{ $labels.lane }} of {{ $labels.instance }} sends all its fruit to the fallback outlet."
      - alert: PearsortAlarm
        expr: pearsort_alarm_active{severity="warning"} == 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has the alarm {{ $labels.alarm }}; its page has the remedy."
      - alert: PearsortManyUngraded
        # A belt that is stopped or runs empty is no trouble, so this needs at least a fruit in ten seconds.
        expr: >
          sum by (instance, lane) (rate(pearsort_outcomes_total{outcome=~"fallback|outage"}[5m]))
          / (sum by (instance, lane) (rate(pearsort_outcomes_total{outcome=~"graded|fallback|outage"}[5m])) > 0.1) > 0.15
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Over 15% of the fruit on lane {{ $labels.lane }} of {{ $labels.instance }} are not graded."
      - alert: PearsortLittleTimeInHand
        expr: pearsort_in_hand_seconds < 0.1
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "Words on lane {{ $labels.lane }} of {{ $labels.instance }} are close to missing the latch."
      - alert: PearsortRecordsLost
        expr: increase(pearsort_lost_records_total[10m]) > 0
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} is losing the records of single fruit."
      - alert: PearsortDiskFilling
        expr: disk_free_bytes{job="pearsort"} < 5e9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has under 5 GB left for its records."
