# Three servers on PostgreSQL and NATS, behind Caddy with HTTPS. The name must lead to this machine, on ports 80 and 443.
# In this folder:
#   echo COMPOSE_PROJECT_NAME=tickhall > .env
#   echo COMPOSE_FILE=compose.cluster.yaml >> .env
#   echo TICKHALL_PUBLIC_URL=https://games.example.org >> .env
#   echo POSTGRES_PASSWORD=$(openssl rand -hex 16) >> .env
#   docker compose up --detach --build

x-server: &server
  extends:
    file: compose.yaml
    service: tickhall
  environment:
    TICKHALL_DATABASE: postgres://tickhall:${POSTGRES_PASSWORD:?must be set, to letters and digits}@postgres/tickhall
    TICKHALL_BUS: nats://nats:4222
  depends_on:
    postgres:
      condition: service_healthy
    nats:
      condition: service_started

services:
  one: *server
  two: *server
  three: *server

  # Neither publishes a port. Whoever can reach NATS can act as any player.
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: tickhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tickhall"]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data
    logging: &bounded-log
      driver: local

  nats:
    image: nats:2.9
    restart: unless-stopped
    logging: *bounded-log

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      TICKHALL_PUBLIC_URL: ${TICKHALL_PUBLIC_URL}
      TICKHALL_UPSTREAM: one:8080 two:8080 three:8080
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits:
      nofile:
        soft: 524288
        hard: 524288
    logging: *bounded-log

networks:
  default:
    # Without it, Docker relays IPv6 visitors itself, and they all come from the bridge's address.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.29.80.0/24
        - subnet: fd6b:29c4:80e1::/64

volumes:
  data:
  postgres:
  certificates:
