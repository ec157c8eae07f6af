# From the repository's root:
#   docker build -f docker/Dockerfile -t tickhall .
#   docker run -p 8080:8080 -v tickhall:/data tickhall

FROM debian:12-slim AS build
WORKDIR /tickhall
# The packages get a layer of their own, so that a change to the source does not install them again.
COPY scripts/packages.sh scripts/
RUN ["bash", "-c", "source scripts/packages.sh && install_packages \"${build_packages[@]}\" \"${deb_packages[@]}\""]
COPY . .
RUN ./run package && mv build/tickhall_*.deb /tickhall.deb

FROM debian:12-slim
# The package knows which libraries the server needs. The user comes first, so that every image gives it the same id.
COPY --from=build /tickhall.deb /tmp/
RUN groupadd --gid 10001 tickhall \
    && useradd --uid 10001 --gid 10001 --no-log-init --home-dir /data tickhall \
    && install --directory --owner tickhall --group tickhall --mode 700 /data \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends curl /tmp/tickhall.deb \
    && rm -rf /var/lib/apt/lists/* /tmp/tickhall.deb
USER 10001:10001
ENV TICKHALL_HOST=0.0.0.0 TICKHALL_PORT=8080 TICKHALL_DATA=/data
VOLUME /data
EXPOSE 8080
# Not /readyz: while storage fails, results wait in memory, and a new container would not mend that.
HEALTHCHECK --timeout=5s --start-period=30s \
    CMD curl --fail --silent --show-error --noproxy '*' "http://127.0.0.1:$TICKHALL_PORT/healthz"
# With no shell in between, the server is process 1 and gets Docker's SIGTERM itself.
ENTRYPOINT ["tickhall"]
CMD ["serve"]
