# Runs three Warren servers, PostgreSQL and HAProxy on one machine. To start them:
#   POSTGRES_PASSWORD=... PUBLIC_ADDRESS=play.example.org docker compose up --build
# To serve the web page too, with HTTPS, also set PUBLIC_NAME=play.example.org COMPOSE_PROFILES=web.
# To make a backup, and to copy it and the xlogfile out, with the same variables set:
#   docker compose exec warren1 warren-server backup /var/backups/warren/today.db
#   docker compose cp warren1:/var/backups/warren/today.db .
#   docker compose cp warren1:/var/log/warren/xlogfile .
name: warren

x-server: &server
  image: warren-server
  pull_policy: never
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  # A server saves its worlds as it stops.
  stop_grace_period: 1m
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres: {condition: service_healthy}
  environment:
    WARREN_STORE: postgresql://warren@postgres/warren
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    WARREN_PUBLIC_ADDRESS: ${PUBLIC_ADDRESS:-}
    WARREN_PROXY_PROTOCOL_FROM: 172.29.77.2
    WARREN_PUBLIC_URL: ${PUBLIC_NAME:+https://$PUBLIC_NAME/}
    WARREN_TRUSTED_PROXIES: 172.29.77.3
    # The servers share this folder, so that one xlogfile lists all of their games.
    WARREN_LOGS: /var/log/warren

services:
  warren1:
    <<: *server
    build: {context: ../.., dockerfile: deploy/Dockerfile}
    volumes: ["warren1:/var/lib/warren", "logs:/var/log/warren", "backups:/var/backups/warren"]
  warren2:
    <<: *server
    volumes: ["warren2:/var/lib/warren", "logs:/var/log/warren", "backups:/var/backups/warren"]
  warren3:
    <<: *server
    volumes: ["warren3:/var/lib/warren", "logs:/var/log/warren", "backups:/var/backups/warren"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: warren
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, warren]
      interval: 2s
      retries: 30

  haproxy:
    image: haproxy:2.6
    restart: unless-stopped
    depends_on: [warren1, warren2, warren3]
    ports: ["9277:9277"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    networks:
      default: {ipv4_address: 172.29.77.2}

  caddy:
    image: caddy:2
    profiles: [web]
    restart: unless-stopped
    depends_on: [warren1, warren2, warren3]
    environment:
      PUBLIC_NAME: ${PUBLIC_NAME:-}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    networks:
      default: {ipv4_address: 172.29.77.3}

networks:
  default:
    ipam:
      # The other containers get their addresses from the upper half of the subnet, so that none of
      # them can take a proxy's fixed address.
      config: [{subnet: 172.29.77.0/24, ip_range: 172.29.77.128/25}]

volumes: {warren1: {}, warren2: {}, warren3: {}, logs: {}, backups: {}, postgres: {}, caddy: {}}
