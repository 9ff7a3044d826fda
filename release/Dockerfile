# The same image as ../Dockerfile makes, of a binary that is already built. It runs nothing that goes into the image, so
# any machine can make it for any processor.
FROM --platform=$BUILDPLATFORM debian:bookworm-slim AS engines
ARG TARGETARCH
COPY add-engines /
RUN mkdir /out && /add-engines /out "$TARGETARCH"

FROM scratch
COPY --from=engines /out /
COPY root /
COPY --chown=10001:10001 empty /
USER 10001:10001
ENV PENPAWN_LISTEN=0.0.0.0:8080 PENPAWN_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=6s --start-period=1m CMD ["penpawn", "health"]
ENTRYPOINT ["penpawn"]
