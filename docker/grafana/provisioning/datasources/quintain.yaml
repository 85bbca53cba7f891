apiVersion: 1
datasources:
  - name: Quintain
    uid: quintain
    type: grafana-postgresql-datasource
    url: $QUINTAIN_DB_HOST
    user: $QUINTAIN_DB_USER
    isDefault: true
    jsonData:
      database: $QUINTAIN_DB_NAME
      sslmode: disable
      postgresVersion: 1500
    secureJsonData:
      password: $QUINTAIN_DB_PASSWORD
