# Put POSTGRES_PASSWORD=... in a file called .env, then: docker compose up --build
# The link that creates the admin is in: docker compose logs web

x-dendrita: &dendrita
  build: .
  restart: unless-stopped
  environment: &settings
    DENDRITA_DATABASE_URL: postgresql://dendrita@database/dendrita
    DENDRITA_PUBLIC_URL: ${DENDRITA_PUBLIC_URL:-}
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
  volumes:
    - data:/data

services:
  web:
    <<: *dendrita
    environment:
      <<: *settings
      DENDRITA_WORKERS: "0"  # the worker service does that work
    ports:
      - "${LISTEN:-127.0.0.1:8000}:8000"
    depends_on:
      database:
        condition: service_healthy

  worker:
    <<: *dendrita
    command: ["dendrita", "worker"]
    healthcheck:
      disable: true
    depends_on:
      web:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: dendrita
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "dendrita"]
      interval: 5s
      retries: 20

volumes:
  data:
  database:
