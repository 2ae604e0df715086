# The whole cluster on one Docker host. Run `scripts/make-secrets > .env` once, then `docker compose up`.
name: outflank

x-confined: &confined
  restart: unless-stopped
  read_only: true
  security_opt: ["no-new-privileges:true"]
  networks: [inside]

x-nats: &nats
  <<: *confined
  image: docker.io/library/nats:2.15-alpine
  command: [--config, /etc/nats/server.conf]
  cap_drop: [ALL]
  # Lame-duck mode: hand over leadership, then let clients go one by one.
  stop_signal: SIGUSR2
  stop_grace_period: 45s
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz?js-server-only=true"]
    interval: 5s
    start_period: 1m

x-nats-environment: &nats-environment
  GATEWAY_PASSWORD: ${GATEWAY_PASSWORD:?run scripts/make-secrets > .env}
  TABLES_PASSWORD: ${TABLES_PASSWORD:?run scripts/make-secrets > .env}
  AI_PASSWORD: ${AI_PASSWORD:?run scripts/make-secrets > .env}
  ACCOUNTS_PASSWORD: ${ACCOUNTS_PASSWORD:?run scripts/make-secrets > .env}
  OPERATOR_PASSWORD: ${OPERATOR_PASSWORD:?run scripts/make-secrets > .env}
  ROUTE_PASSWORD: ${ROUTE_PASSWORD:?run scripts/make-secrets > .env}
  ROUTES: >-
    ["nats://route:${ROUTE_PASSWORD}@nats-0:6222",
    "nats://route:${ROUTE_PASSWORD}@nats-1:6222",
    "nats://route:${ROUTE_PASSWORD}@nats-2:6222"]

x-outflank: &outflank
  <<: *confined
  image: outflank:local
  pull_policy: never
  cap_drop: [ALL]
  stop_grace_period: 30s
  healthcheck:
    test: [CMD, outflank, probe, "http://127.0.0.1:9090/readyz"]
    interval: 5s
    start_period: 1m

x-outflank-environment: &outflank-environment
  OUTFLANK_NATS: nats://nats-0:4222,nats://nats-1:4222,nats://nats-2:4222
  OUTFLANK_STREAM_REPLICAS: "3"
  OUTFLANK_PARTITIONS: "2"
  OUTFLANK_LOG_FORMAT: json

# A variable without a value is passed on only if .env or the shell sets it.
services:
  gateway:
    <<: *outflank
    build: .
    pull_policy: build
    command: [gateway]
    networks: [inside, outside]
    ports: ["${PUBLISH:-127.0.0.1:8080}:8080"]
    environment:
      <<: *outflank-environment
      OUTFLANK_NATS_USER: gateway
      OUTFLANK_NATS_PASSWORD: ${GATEWAY_PASSWORD}
      OUTFLANK_SECRET: ${OUTFLANK_SECRET:?run scripts/make-secrets > .env}
      OUTFLANK_RETIRED_SECRETS:
      OUTFLANK_PUBLIC_URL:
      OUTFLANK_CONTACT:
      OUTFLANK_TRUSTED_PROXIES:

  tables:
    <<: *outflank
    command: [tables]
    deploy: { replicas: 2 }
    environment:
      <<: *outflank-environment
      OUTFLANK_NATS_USER: tables
      OUTFLANK_NATS_PASSWORD: ${TABLES_PASSWORD}

  ai:
    <<: *outflank
    command: [ai]
    deploy: { replicas: 2 }
    environment:
      <<: *outflank-environment
      OUTFLANK_NATS_USER: ai
      OUTFLANK_NATS_PASSWORD: ${AI_PASSWORD}

  accounts:
    <<: *outflank
    command: [accounts]
    deploy: { replicas: 2 }
    networks: [inside, outside]
    environment:
      <<: *outflank-environment
      OUTFLANK_NATS_USER: accounts
      OUTFLANK_NATS_PASSWORD: ${ACCOUNTS_PASSWORD}
      OUTFLANK_DATABASE: postgres://outflank:${POSTGRES_PASSWORD}@postgres/outflank
      OUTFLANK_GOOGLE_CLIENT_ID:
      OUTFLANK_GOOGLE_CLIENT_SECRET:

  # Started only by name: `docker compose run --rm -T operator backup - > streams.backup`.
  operator:
    <<: *outflank
    profiles: [operator]
    restart: "no"
    healthcheck: { disable: true }
    environment:
      <<: *outflank-environment
      OUTFLANK_NATS_USER: operator
      OUTFLANK_NATS_PASSWORD: ${OPERATOR_PASSWORD}

  nats-0:
    <<: *nats
    environment: { <<: *nats-environment, SERVER_NAME: nats-0 }
    volumes: ["./k8s/nats:/etc/nats:ro", "nats-0:/data"]

  nats-1:
    <<: *nats
    environment: { <<: *nats-environment, SERVER_NAME: nats-1 }
    volumes: ["./k8s/nats:/etc/nats:ro", "nats-1:/data"]

  nats-2:
    <<: *nats
    environment: { <<: *nats-environment, SERVER_NAME: nats-2 }
    volumes: ["./k8s/nats:/etc/nats:ro", "nats-2:/data"]

  postgres:
    <<: *confined
    image: docker.io/library/postgres:17-alpine
    environment:
      POSTGRES_USER: outflank
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run scripts/make-secrets > .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    tmpfs: [/var/run/postgresql, /tmp]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, outflank]
      interval: 5s
      start_period: 1m

networks:
  inside: { internal: true }
  outside:

volumes:
  nats-0:
  nats-1:
  nats-2:
  postgres:
