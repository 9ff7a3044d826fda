# The same image as ../Dockerfile makes, of a binary that is already built. It runs nothing, so any machine can make it
# for any processor.
FROM scratch
COPY root /
COPY --chown=10001:10001 empty /
USER 10001:10001
ENV PENPAWN_LISTEN=0.0.0.0:8080 PENPAWN_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=6s --start-period=1m CMD ["penpawn", "health"]
ENTRYPOINT ["penpawn"]
