# Two servers on one PostgreSQL, behind the Caddy of https.yml.
x-replica: &replica
  networks: [default, database]
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    PENPAWN_DATABASE_URL: postgres://penpawn:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/penpawn?sslmode=disable
    PENPAWN_PUBLIC_URL: https://${DOMAIN}
    PENPAWN_TRUSTED_PROXIES: ${SUBNET:-172.29.64.0/24}

services:
  penpawn: *replica

  penpawn-2:
    <<: *replica
    extends:
      file: docker-compose.yml
      service: penpawn

  caddy:
    environment:
      SERVERS: penpawn:8080 penpawn-2:8080

  postgres:
    image: ${POSTGRES_IMAGE:-postgres:17}
    restart: unless-stopped
    networks: [database]
    volumes:
      - postgres:/var/lib/postgresql/data
    logging:
      driver: local
    environment:
      POSTGRES_USER: penpawn
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, which is closed while the database is first being made.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, penpawn]
      interval: 3s
      retries: 20

networks:
  database:
    internal: true

volumes:
  postgres:
