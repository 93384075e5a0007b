# `docker compose up` serves http://127.0.0.1:8000. docs/deployment.md has the rest.

name: dora

x-image: &image
  build:
    context: .
    dockerfile: docker/serve.Dockerfile
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-job: &job
  <<: *image
  volumes:
    - cache:/cache
    - runs:/runs

services:
  proxy:
    image: caddy:2.11-alpine
    restart: unless-stopped
    ports:
      - "${DORA_BIND:-127.0.0.1}:${DORA_PORT:-8000}:8000"
    volumes:
      - ./docker/Caddyfile:/etc/caddy/Caddyfile:ro
    environment:
      DORA_FRONT_PROXY:
    depends_on:
      dora:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8000/healthz"]
      interval: 10s
      timeout: 4s

  dora:
    <<: *image
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    networks: [default, stores]
    volumes:
      - runs:/runs:ro
    environment:
      DORA_REDIS_URL: redis://redis:6379/0
      DORA_DATABASE_URL: postgresql://dora:${POSTGRES_PASSWORD:-dora}@postgres/dora
      DORA_TRUSTED_PROXIES: "*" # only the proxy publishes a port, and it sends one address
      # These come from the shell or from .env.
      DORA_API_KEYS:
      DORA_ASSISTANT:
      DORA_BOOKING_LIMIT:
      DORA_CORS_ORIGINS:
      DORA_GREETING:
      DORA_HANDOFF_TEXT:
      DORA_LOOKUP_LIMIT:
      DORA_MODEL:
      DORA_NEW_SESSION_LIMIT:
      DORA_NOW:
      DORA_PUBLIC_CHAT:
      DORA_PUBLIC_WEBHOOK:
      DORA_QUEUE_SIZE:
      DORA_RATE_LIMIT:
      DORA_RULES:
      DORA_SESSION_TTL:
      DORA_THREADS:
      DORA_TIMEZONE:
      DORA_TRANSCRIPT_DAYS:
      DORA_WEBHOOK_SECRET:
      DORA_WEBHOOK_URL:
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as web; web.urlopen('http://127.0.0.1:8000/readyz', timeout=3)
      interval: 5s
      timeout: 4s
      start_period: 60s
    depends_on:
      redis:
        condition: service_healthy
      postgres:
        condition: service_healthy

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # A turn is answered only once it is on disk.
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, ""]
    networks: [stores]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 2s
      timeout: 2s
      start_period: 60s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: dora
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-dora}
    networks: [stores]
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first sets the database up listens on a socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, dora]
      interval: 2s
      timeout: 2s
      start_period: 60s

  corpus:
    <<: *job
    profiles: [evaluate, train]
    command: [data, fetch]

  evaluate:
    <<: *job
    profiles: [evaluate]
    command: [evaluate, --split, test, --out, /runs/evaluation]
    environment:
      DORA_MODEL:
      DORA_RULES:
    depends_on:
      corpus:
        condition: service_completed_successfully

  train:
    <<: *job
    profiles: [train]
    build:
      context: .
      dockerfile: docker/train.Dockerfile
    shm_size: 2gb
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: all, capabilities: [gpu] }
    depends_on:
      corpus:
        condition: service_completed_successfully

networks:
  stores:
    internal: true

volumes:
  redis:
  postgres:
  cache:
  runs:
