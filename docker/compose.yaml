# See docs/operations.md. The passwords come from docker/.env, and go into URLs: use letters and digits.
x-quintain: &quintain
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  init: true
  # A process drains for up to 25 seconds.
  stop_grace_period: 30s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  environment:
    DATABASE_URL: postgresql://quintain:${POSTGRES_PASSWORD:?set it in docker/.env}@postgres:5432/quintain
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it in docker/.env}@redis:6379
    LOG_LEVEL: ${LOG_LEVEL:-}
    QUINTAIN_HEALTH_FILE: /tmp/quintain-health
    QUINTAIN_REQUESTS_PER_SECOND: ${QUINTAIN_REQUESTS_PER_SECOND:-}
    QUINTAIN_RETENTION_DAYS: ${QUINTAIN_RETENTION_DAYS:-}
    QUINTAIN_REUSABLE_RESULTS: ${QUINTAIN_REUSABLE_RESULTS:-}
    QUINTAIN_UNFINISHED_WORK: ${QUINTAIN_UNFINISHED_WORK:-}
    QUINTAIN_WEBHOOK_URL: ${QUINTAIN_WEBHOOK_URL:-}
    QUINTAIN_WEBHOOK_SECRET: ${QUINTAIN_WEBHOOK_SECRET:-}
    QUINTAIN_WEBHOOK_FORMAT: ${QUINTAIN_WEBHOOK_FORMAT:-}
    QUINTAIN_WEBHOOK_ON: ${QUINTAIN_WEBHOOK_ON:-}

x-often: &often
  interval: 5s
  timeout: 10s
  retries: 5
  start_period: 30s

services:
  api:
    <<: *quintain
    command: [api]
    ports:
      - ${API_ADDRESS:-127.0.0.1:3000}:3000
    healthcheck:
      <<: *often
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:' + process.env.PORT + '/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"

  worker:
    <<: *quintain
    command: [worker, --threads, '${WORKER_THREADS:-2}']
    healthcheck:
      <<: *often
      test: [CMD-SHELL, 'find "$$QUINTAIN_HEALTH_FILE" -newermt "30 seconds ago" | grep -q .']

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    shm_size: 256m
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_DB: quintain
      POSTGRES_USER: quintain
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *often
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, quintain]

  redis:
    image: redis:7.0-bookworm
    restart: unless-stopped
    command:
      [
        redis-server,
        --maxmemory-policy,
        noeviction,
        --requirepass,
        '${REDIS_PASSWORD:?set it in docker/.env}',
      ]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in docker/.env}
    volumes:
      - redis:/data
    healthcheck:
      <<: *often
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

  grafana:
    profiles: [grafana]
    image: grafana/grafana:11.6.0
    restart: unless-stopped
    depends_on:
      postgres: { condition: service_healthy }
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in docker/.env}
      QUINTAIN_DB_HOST: postgres:5432
      QUINTAIN_DB_NAME: quintain
      QUINTAIN_DB_USER: ${GRAFANA_DB_USER:-quintain}
      QUINTAIN_DB_PASSWORD: ${GRAFANA_DB_PASSWORD:-${POSTGRES_PASSWORD}}
    ports:
      - ${GRAFANA_ADDRESS:-127.0.0.1:3001}:3000
    volumes:
      - grafana:/var/lib/grafana
      - ./grafana/provisioning:/etc/grafana/provisioning:ro
      - ./grafana/dashboards:/etc/grafana/dashboards:ro
    healthcheck:
      <<: *often
      test: [CMD, wget, --quiet, --spider, 'http://127.0.0.1:3000/api/health']

volumes:
  grafana:
  postgres:
  redis:
