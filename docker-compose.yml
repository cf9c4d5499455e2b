# echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
# docker compose up
#
# The first start prints an admin key, once, unless .env also sets TRIGATE_ADMIN_KEY. Settings go in .env too, as does
# COMPOSE_PROFILES: `replica` adds a second gateway, `traces` adds Jaeger, and `citus` a sharded Postgres. See docs/docker.md.

x-gateway: &gateway
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://trigate@${POSTGRES_HOST:-postgres}/trigate?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    TRIGATE_ADMIN_KEY: ${TRIGATE_ADMIN_KEY:-}
    # Not published: only the other containers reach it.
    TRIGATE_SERVER__METRICS_LISTEN: 0.0.0.0:9464
  volumes:
    - signing-key:/var/lib/trigate

x-citus: &citus
  image: ${CITUS_IMAGE:-citusdata/citus:14.0.0}
  profiles: [citus]
  # Moving a tenant needs logical replication.
  command: postgres -c wal_level=logical -c max_connections=300 -c shared_buffers=512MB
  restart: unless-stopped
  environment:
    POSTGRES_USER: trigate
    POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    # With which the servers sign in to each other.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
  healthcheck:
    test: pg_isready --host 127.0.0.1 --username trigate
    interval: 2s
    retries: 30

services:
  trigate:
    <<: *gateway
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      postgres:
        condition: service_healthy
      distribute:
        condition: service_completed_successfully
        required: false

  replica:
    <<: *gateway
    profiles: [replica]
    ports:
      - 127.0.0.1:8081:8080
    depends_on:
      trigate:
        condition: service_healthy

  postgres:
    image: pgvector/pgvector:pg18
    command: postgres -c shared_buffers=1GB -c max_wal_size=4GB
    restart: unless-stopped
    environment:
      POSTGRES_USER: trigate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, which stays closed until the first start has made the database.
      test: pg_isready --host 127.0.0.1 --username trigate
      interval: 2s
      retries: 30

  coordinator:
    <<: *citus
    volumes:
      - coordinator:/var/lib/postgresql

  worker-1:
    <<: *citus
    volumes:
      - worker-1:/var/lib/postgresql

  worker-2:
    <<: *citus
    volumes:
      - worker-2:/var/lib/postgresql

  # Runs before the gateways at each start, and has nothing to do after the first.
  distribute:
    <<: *gateway
    profiles: [citus]
    restart: "no"
    command: db distribute --coordinator coordinator:5432 --worker worker-1:5432 --worker worker-2:5432
    depends_on:
      coordinator: {condition: service_healthy}
      worker-1: {condition: service_healthy}
      worker-2: {condition: service_healthy}

  jaeger:
    image: jaegertracing/jaeger:2.10.0
    profiles: [traces]
    restart: unless-stopped
    ports:
      - 127.0.0.1:16686:16686

volumes:
  postgres:
  signing-key:
  coordinator:
  worker-1:
  worker-2:
