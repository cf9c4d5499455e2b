# make run    build, start on a demo corpus, and print commands to try
# make test   run every test
# make lint   rustfmt, clippy and shellcheck
# make bench  release benchmarks, with fsync on

.PHONY: run test lint bench postgres

run: postgres
	cargo build --locked
	@docs/demo/run.sh "$${CARGO_TARGET_DIR:-target}/debug/trigate"

test: postgres
	cargo test --locked

lint:
	cargo fmt --check
	cargo clippy --locked --all-targets -- --deny warnings
	shellcheck .ci/* docs/demo/run.sh

bench: postgres
	cargo bench --locked --bench '*'

postgres:
	@.ci/install-postgres
