# An inbox at http://localhost:8025 that catches all mail, for trying things out. Nothing reaches real addresses.
services:
  penpawn:
    depends_on: [inbox]
    environment:
      PENPAWN_SMTP_URL: smtp://inbox:1025
      PENPAWN_SMTP_USER: ""
      PENPAWN_SMTP_PASSWORD: ""
      PENPAWN_MAIL_FROM: chess@example.org
      PENPAWN_PUBLIC_URL: ${PENPAWN_PUBLIC_URL:-http://localhost:8080}

  inbox:
    image: ${MAILPIT_IMAGE:-axllent/mailpit}
    restart: unless-stopped
    ports:
      - "${PUBLISH_INBOX:-127.0.0.1:8025}:8025"
    environment:
      MP_MAX_MESSAGES: 100000
