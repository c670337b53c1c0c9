# From the top of the repository: docker build -f examples/kubernetes/Dockerfile -t jvmlog:local .
FROM debian:bookworm-slim AS build
COPY . /src
RUN /src/scripts/setup && JVMLOG_BUILD=/build /src/scripts/build

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends libarchive13 libjansson4 libmsgpackc2 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /build/jvmlog /usr/local/bin/jvmlog
USER 65534:65534
ENTRYPOINT ["jvmlog"]
