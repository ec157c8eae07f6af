# Tickhall behind Caddy, with HTTPS. The name must lead to this machine, on ports 80 and 443. In this folder:
#   echo COMPOSE_PROJECT_NAME=tickhall > .env
#   echo TICKHALL_PUBLIC_URL=https://games.example.org >> .env
#   docker compose up --detach --build

services:
  tickhall:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    environment:
      TICKHALL_PUBLIC_URL: ${TICKHALL_PUBLIC_URL:?must be the address that players type, such as https://games.example.org}
      TICKHALL_HOST: "::"
      # The network below. This service publishes no port, so Caddy is the only way in from outside.
      TICKHALL_TRUSTED_PROXY: "172.29.80.0/24,fd6b:29c4:80e1::/64"
      # For a shell in the container, and a Prometheus beside it.
      TICKHALL_METRICS_FROM: "127.0.0.1,::1,172.29.80.0/24,fd6b:29c4:80e1::/64"
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    stop_grace_period: 30s
    ulimits: &many-sockets
      nofile:
        soft: 524288
        hard: 524288
    logging: &bounded-log
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - tickhall
    environment:
      TICKHALL_PUBLIC_URL: ${TICKHALL_PUBLIC_URL}
      TICKHALL_UPSTREAM: tickhall:8080
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits: *many-sockets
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
  certificates:
