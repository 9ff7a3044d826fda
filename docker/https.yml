# HTTPS through Caddy, which gets a certificate for DOMAIN by itself.
services:
  penpawn:
    environment:
      PENPAWN_PUBLIC_URL: https://${DOMAIN:?set DOMAIN in .env}
      PENPAWN_TRUSTED_PROXIES: ${SUBNET:-172.29.64.0/24}

  caddy:
    image: ${CADDY_IMAGE:-caddy:2}
    restart: unless-stopped
    networks: [default, edge]
    ports:
      - "${PUBLISH_HTTP:-80}:80"
      - "${PUBLISH_HTTPS:-443}:443"
    volumes:
      - ./docker/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    logging:
      driver: local
    environment:
      DOMAIN: ${DOMAIN}
      SERVERS: penpawn:8080

networks:
  # A known network, so that Penpawn can believe the proxy and nobody else.
  default:
    ipam:
      config:
        - subnet: ${SUBNET:-172.29.64.0/24}
  # Without it, Docker relays IPv6 clients from an address of its own, and they all share one client's limits.
  # It is a second network because Compose cannot change one that exists.
  edge:
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${SUBNET6:-fd5e:70a3:9c41::/64}

volumes:
  caddy:
