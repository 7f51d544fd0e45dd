# From the top of the checkout: docker build --file deploy/Dockerfile --tag warren-server .
FROM debian:12 AS build
COPY . /warren
RUN /warren/deploy/quickstart package

FROM debian:12-slim
# The number is fixed, for volumes and for runAsNonRoot.
RUN groupadd --gid 9277 warren \
 && useradd --uid 9277 --gid warren --home-dir /var/lib/warren --shell /usr/sbin/nologin warren
RUN --mount=from=build,source=/warren/build/packages,target=/packages \
    apt-get update \
 && apt-get install --yes --no-install-recommends /packages/warren-server_*.deb \
 && rm -rf /var/lib/apt/lists/*
USER 9277:9277
ENV WARREN_CONFIG=/etc/warren/server.toml WARREN_METRICS=[::]:9278 WARREN_HTTP=[::]:8080
VOLUME /var/lib/warren
EXPOSE 9277 8080
ENTRYPOINT ["warren-server"]
CMD ["serve"]
