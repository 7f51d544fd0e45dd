# From the top of the checkout: docker build --file deploy/Dockerfile --tag warren-server .
# This needs BuildKit, which Docker uses from release 23, or else Podman or Buildah.
ARG BUILD_IMAGE=docker.io/library/debian:12
ARG BASE_IMAGE=docker.io/library/debian:12-slim

FROM $BUILD_IMAGE AS build
COPY . /warren
RUN /warren/deploy/quickstart package

FROM $BASE_IMAGE
# The number is fixed, for volumes and for runAsNonRoot.
RUN groupadd --gid 9277 warren \
 && useradd --uid 9277 --gid warren --home-dir /var/lib/warren --shell /usr/sbin/nologin warren
RUN --mount=from=build,source=/warren/build/packages,target=/packages \
    apt-get update \
 && apt-get install --yes --no-install-recommends /packages/warren-server_*.deb tzdata \
 && install -d -o warren -g warren /var/log/warren \
 && rm -rf /var/lib/apt/lists/*
USER 9277:9277
ENV WARREN_CONFIG=/etc/warren/server.toml WARREN_METRICS=[::]:9278 WARREN_HTTP=[::]:8080
VOLUME /var/lib/warren /var/backups/warren
EXPOSE 9277 8080
ENTRYPOINT ["warren-server"]
CMD ["serve"]
