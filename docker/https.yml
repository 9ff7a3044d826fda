# HTTPS through Caddy, which gets a certificate for DOMAIN by itself.
services:
  penpawn:
    environment:
      PENPAWN_PUBLIC_URL: https://${DOMAIN:?set DOMAIN in .env}
      PENPAWN_TRUSTED_PROXIES: ${SUBNET:-172.29.64.0/24},${SUBNET6:-fd5e:70a3:9c41::/64}

  caddy:
    image: ${CADDY_IMAGE:-caddy:2}
    restart: unless-stopped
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

# A known network, so that Penpawn can believe the proxy and nobody else.
networks:
  default:
    # Otherwise Docker relays IPv6 clients from an address of its own, and they all share one client's limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${SUBNET:-172.29.64.0/24}
        - subnet: ${SUBNET6:-fd5e:70a3:9c41::/64}

volumes:
  caddy:
