# docker compose -f docker/compose.yaml up --build --wait
services:
  eventstore:
    # An x86-64 image. On Arm, name another in EVENTSTORE_IMAGE.
    image: ${EVENTSTORE_IMAGE:-docker.eventstore.com/eventstore/eventstoredb-ee:24.10}
    environment:
      # No TLS and no login, which is why its port is on loopback alone.
      EVENTSTORE_INSECURE: 'true'
      EVENTSTORE_CLUSTER_SIZE: '1'
      EVENTSTORE_NODE_PORT: '2113'
      EVENTSTORE_TELEMETRY_OPTOUT: 'true'
      EVENTSTORE_DB: /var/lib/eventstore
      # From version 25 the server is called KurrentDB, and these names come first.
      KURRENTDB_INSECURE: 'true'
      KURRENTDB_TELEMETRY_OPTOUT: 'true'
      KURRENTDB_DB: /var/lib/kurrentdb
    ports:
      - 127.0.0.1:2113:2113
    volumes:
      # One volume at both folders, so that the log is in it whichever image runs, and has that image's owner.
      - log:/var/lib/eventstore
      - log:/var/lib/kurrentdb
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
      interval: 5s
      timeout: 5s
      retries: 24
    restart: unless-stopped

  roundkeeper:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      ROUNDKEEPER_STORE: esdb://eventstore:2113?tls=false
      # Left empty, the first start makes a token and keeps it in the volume.
      ROUNDKEEPER_TOKEN: ${ROUNDKEEPER_TOKEN:-}
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    depends_on:
      eventstore:
        condition: service_healthy
    stop_grace_period: 30s
    restart: unless-stopped

volumes:
  log:
  data:
