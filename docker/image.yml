# A ready image in place of a build. Run `docker compose pull`, and leave out --build.
services:
  penpawn:
    image: ${IMAGE:?set IMAGE in .env}
  backup-folder:
    image: ${IMAGE}
  setup:
    image: ${IMAGE}
