# Settings go in a file named .env, which `docker compose run --rm setup` writes. The files in docker/ add to this one.
services:
  penpawn:
    build: &build
      context: .
      args:
        - BUILD_IMAGE=${BUILD_IMAGE:-rust:1.95-slim-bookworm}
        - RUN_IMAGE=${RUN_IMAGE:-scratch}
        - ENGINES=${ENGINES:-on}
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ports:
      - "${PUBLISH:-127.0.0.1:8080}:8080"
    volumes:
      - data:/data
      # A folder and no volume, so that `down -v` leaves it.
      - ${BACKUPS:-./backups}:/backups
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
      - PENPAWN_NEW_INBOXES_PER_DAY
      - PENPAWN_CREATION_KEY
      - PENPAWN_SECRET
      - PENPAWN_DATABASE_URL
      - PENPAWN_TRUSTED_PROXIES
      - PENPAWN_WEBHOOKS
      - PENPAWN_WEBHOOK_ALLOW
      - PENPAWN_PUSH
      - PENPAWN_PUSH_ALLOW
      - PENPAWN_CHALLENGE_LIST
      - PENPAWN_ENGINES
      - PENPAWN_SYZYGY
      - PENPAWN_SITE_NAME
      - PENPAWN_CONTACT
      - PENPAWN_BACKUP_EVERY
      - PENPAWN_BACKUP_KEEP
      - PENPAWN_BACKUP_FOLDER=${PENPAWN_BACKUP_FOLDER:-/backups}
      - PENPAWN_FORGET_AFTER
      - PENPAWN_METRICS_LISTEN
      - PENPAWN_RATE_LIMITS
      - PENPAWN_LOG_FORMAT
      - PENPAWN_LOG_LEVEL

  # Docker makes the folder for root. This gives it to the server's user, and exits.
  backup-folder:
    build: *build
    command: [own-folder, /backups, "10001"]
    user: "0:0"
    network_mode: none
    read_only: true
    cap_drop: [ALL]
    cap_add: [CHOWN, FOWNER]
    healthcheck:
      disable: true
    volumes:
      - ${BACKUPS:-./backups}:/backups

  setup:
    build: *build
    profiles: [setup]
    entrypoint: [penpawn, setup, --for-compose]
    # Whoever owns this folder gets the .env.
    user: "0:0"
    working_dir: /work
    healthcheck:
      disable: true
    volumes:
      - .:/work

volumes:
  data:
