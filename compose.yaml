# The site with PostgreSQL. docs/hosting.md has the steps.
name: rattlecup

services:
  site:
    build:
      context: .
      args:
        NEXT_PUBLIC_SITE_URL: ${NEXT_PUBLIC_SITE_URL:-}
    environment:
      DATABASE_URL: postgres://rattlecup@database/rattlecup
      # Kept out of the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in a file called .env}
      RATTLECUP_PROXIES: ${RATTLECUP_PROXIES:-0}
    ports:
      - ${PUBLISH_ON:-3000}:3000
    read_only: true
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: rattlecup
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in a file called .env}
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      # Over TCP, since the first start runs a passing server on the socket alone.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=rattlecup"]
      interval: 5s
      retries: 12

volumes:
  database:
