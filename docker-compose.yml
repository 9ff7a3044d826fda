# Settings go in a file named .env: start from .env.example. The files in docker/ add to this one.
services:
  penpawn:
    build:
      context: .
      args:
        - BUILD_IMAGE=${BUILD_IMAGE:-rust:1.95-slim-bookworm}
        - RUN_IMAGE=${RUN_IMAGE:-scratch}
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ports:
      - "${PUBLISH:-127.0.0.1:8080}:8080"
    volumes:
      - data:/data
    # Docker's default keeps the log for ever, on the database's disk.
    logging:
      driver: local
    # All of .env, so that the server can warn of a mistyped name. The list below also takes the shell's variables.
    env_file: ${ENV_FILE:-.env.example}
    environment:
      - PENPAWN_LISTEN=0.0.0.0:8080
      - PENPAWN_DATA=/data
      - PENPAWN_PUBLIC_URL
      - PENPAWN_SMTP_URL
      - PENPAWN_SMTP_USER
      - PENPAWN_SMTP_PASSWORD
      - PENPAWN_SMTP_CONNECTIONS
      - PENPAWN_OAUTH_TOKEN_URL
      - PENPAWN_OAUTH_CLIENT_ID
      - PENPAWN_OAUTH_CLIENT_SECRET
      - PENPAWN_OAUTH_REFRESH_TOKEN
      - PENPAWN_MAIL_FROM
      - PENPAWN_REPLY_ADDRESS
      - PENPAWN_REPLY_TAGS
      - PENPAWN_IMAP_URL
      - PENPAWN_IMAP_USER
      - PENPAWN_IMAP_PASSWORD
      - PENPAWN_INBOUND_SECRET
      - PENPAWN_MAILGUN_SIGNING_KEY
      - PENPAWN_UNCONFIRMED_MAIL_CAP
      - PENPAWN_CREATION_KEY
      - PENPAWN_SECRET
      - PENPAWN_DATABASE_URL
      - PENPAWN_TRUSTED_PROXIES
      - PENPAWN_WEBHOOKS
      - PENPAWN_WEBHOOK_ALLOW
      - PENPAWN_PUSH
      - PENPAWN_PUSH_ALLOW
      - PENPAWN_ENGINES
      - PENPAWN_SYZYGY
      - PENPAWN_SITE_NAME
      - PENPAWN_CONTACT
      - PENPAWN_BACKUP_EVERY
      - PENPAWN_BACKUP_KEEP
      - PENPAWN_BACKUP_FOLDER
      - PENPAWN_FORGET_AFTER
      - PENPAWN_METRICS_LISTEN
      - PENPAWN_RATE_LIMITS
      - PENPAWN_LOG_FORMAT
      - PENPAWN_LOG_LEVEL

volumes:
  data:
