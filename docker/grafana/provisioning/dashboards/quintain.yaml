apiVersion: 1
providers:
  - name: Quintain
    type: file
    options:
      path: /etc/grafana/dashboards
