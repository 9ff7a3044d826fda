# Penpawn behind Traefik, for its file provider. Put in your domain, entry point and certificate resolver. Penpawn needs
# PENPAWN_PUBLIC_URL=https://chess.example.org, and Traefik's address in PENPAWN_TRUSTED_PROXIES.
http:
  routers:
    penpawn:
      rule: Host(`chess.example.org`)
      entryPoints: [websecure]
      tls:
        certResolver: letsencrypt
      service: penpawn
      # Paths hold players' tokens. Older releases of Traefik lack these options.
      observability:
        accessLogs: false
        tracing: false

  services:
    penpawn:
      loadBalancer:
        servers:
          - url: http://127.0.0.1:8080
        serversTransport: penpawn
        healthCheck:
          path: /readyz
          interval: 5s

  serversTransports:
    penpawn:
      forwardingTimeouts:
        # Penpawn closes an idle connection after 5 seconds.
        idleConnTimeout: 3s
