# From the repository's root:
#   docker build -f docker/Dockerfile -t tickhall .
#   docker run -p 8080:8080 -v tickhall:/data tickhall

FROM debian:12-slim AS build
WORKDIR /tickhall
# The packages get a layer of their own, so that a change to the source does not install them again.
COPY scripts/packages.sh scripts/
RUN ["bash", "-c", "source scripts/packages.sh && install_packages \"${build_packages[@]}\""]
COPY . .
RUN ./run build && strip build/tickhall

FROM debian:12-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        libboost-url1.81.0 libfmt9 libicu72 libpugixml1v5 libsodium23 libspdlog1.10 libsqlite3-0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 tickhall \
    && install --directory --owner tickhall /data
COPY --from=build /tickhall/build/tickhall /usr/local/bin/tickhall
USER tickhall
ENV TICKHALL_HOST=0.0.0.0 TICKHALL_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["tickhall"]
CMD ["serve"]
