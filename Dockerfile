ARG BUILD_IMAGE=rust:1.95-slim-bookworm
ARG RUN_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM ${RUN_IMAGE}
# For TLS to the mail server.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /source/target/release/penpawn /usr/local/bin/penpawn
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
ENV PENPAWN_LISTEN=0.0.0.0:8080 PENPAWN_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["penpawn"]
