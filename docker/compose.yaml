# Replicas on PostgreSQL behind a TLS proxy. docs/operating.md has the steps.
name: fingerpost

services:
  database:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: fingerpost
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set DATABASE_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fingerpost]
      interval: 5s
    restart: unless-stopped

  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    command: [serve, --host, 0.0.0.0, --plain-http, --public-url, "https://${DOMAIN:?set DOMAIN}"]
    environment:
      FINGERPOST_DATABASE_URL: postgresql://fingerpost@database/fingerpost
      PGPASSWORD: ${DATABASE_PASSWORD}
      FINGERPOST_RETENTION_DAYS: ${FINGERPOST_RETENTION_DAYS:-90}
    volumes: [home:/data]
    deploy:
      replicas: ${REPLICAS:-2}
    depends_on:
      database: { condition: service_healthy }
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 20s
    restart: unless-stopped

  proxy:
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    depends_on: [server]
    restart: unless-stopped

volumes:
  database:
  home:
  certificates:
