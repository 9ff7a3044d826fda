# Settings go in a file named .env: see docs/hosting.md.
services:
  penpawn:
    build:
      context: .
      args:
        - BUILD_IMAGE=${BUILD_IMAGE:-rust:1.95-slim-bookworm}
        - RUN_IMAGE=${RUN_IMAGE:-debian:bookworm-slim}
    restart: unless-stopped
    read_only: true
    ports:
      - "${PUBLISH:-127.0.0.1:8080}:8080"
    volumes:
      - data:/data
    environment:
      - PENPAWN_PUBLIC_URL
      - PENPAWN_SMTP_URL
      - PENPAWN_SMTP_USER
      - PENPAWN_SMTP_PASSWORD
      - PENPAWN_MAIL_FROM
      - PENPAWN_UNCONFIRMED_MAIL_CAP
      - PENPAWN_SECRET
      - PENPAWN_RATE_LIMITS
      - PENPAWN_LOG_FORMAT
      - PENPAWN_LOG_LEVEL

volumes:
  data:
