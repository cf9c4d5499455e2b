FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY Cargo.toml Cargo.lock build.rs ./
COPY benches benches
COPY migrations migrations
COPY src src
RUN cargo build --release --locked --bin trigate

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/*
RUN useradd --system --uid 10001 trigate
COPY --from=build /src/target/release/trigate /usr/local/bin/trigate
USER 10001
# The image holds no Postgres, so it needs DATABASE_URL.
ENV TRIGATE_SERVER__LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["trigate"]
CMD ["serve"]
