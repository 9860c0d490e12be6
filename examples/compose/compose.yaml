# Two instances on one PostgreSQL, behind nginx on port 8000.
# POSTGRES_PASSWORD=... docker compose up --build      (letters and digits, as it goes in a URL)
services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlour]
      interval: 2s
      retries: 30
    restart: unless-stopped

  parlour:
    build: ../..
    environment:
      PARLOUR_DATABASE_URL: postgresql://parlour:${POSTGRES_PASSWORD}@database/parlour
      # Safe only because no port is published here, and nginx overwrites X-Forwarded-For.
      FORWARDED_ALLOW_IPS: "*"
    deploy:
      replicas: 2
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  proxy:
    image: nginx:1.28
    ports:
      - "8000:8000"
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      parlour:
        condition: service_healthy
        restart: true
    restart: unless-stopped

volumes:
  data:
