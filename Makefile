# make run              build, start on a demo corpus, and print commands to try
# make demo             play a revocation and a prompt injection through the agent loop, with a scripted model
# make test             run every test, the clients' too
# make frameworks       of those, only the ones that run real agent frameworks through trigate
# make apps             run Codex, Claude Code and Open WebUI through trigate, which installs 2 GB
# make leaks            count the revoked secrets that reach a model, and the clean sentences that are removed
# make lint             rustfmt, clippy, ruff, mypy, eslint, tsc and shellcheck
# make chaos            break three replicas and their Postgres for some minutes, and check the promises
# make citus            run the tests and a round of chaos on the Citus cluster at TEST_CITUS_URL (see docs/scaling.md)
# make fuzz             feed the parsers, the permission engine and the API made-up input for some minutes
# make sources          share, move and delete at random in each connector's source for some minutes, and compare
# make bench            release benchmarks, with fsync on; BENCH=scale runs that one
# make packaging        install the last commit from a git URL and from `cargo package`, and try both binaries
# make compose          build the Dockerfile and run docker-compose.yml, as root, under podman (see docs/docker.md)
# make release-fixture  save what every later release must open, under tests/releases

.PHONY: run demo test test-clients test-tools frameworks apps leaks lint lint-rust lint-others chaos citus fuzz sources bench packaging compose compose-image release-fixture postgres debug-build

TARGET := $(or $(CARGO_TARGET_DIR),target)
# The official SDKs, which the tests hand trigate's output to, and Playwright, which drives the console.
VENV := $(TARGET)/tmp/venv
NODE_MODULES := tests/console/node_modules
GRAPH_TYPES := tests/sources/sharepoint/node_modules
# Only root can give files to other users, and open them as those.
AS_ROOT := $(if $(filter 0,$(shell id -u)),--include-ignored)
CLIENTS = $(MAKE) -C clients TRIGATE=$(abspath $(TARGET))/debug/trigate WORK=$(abspath $(TARGET))/tmp/clients
# The tools and environments of tests/frameworks.
PEERS := $(abspath $(TARGET))/tmp/frameworks
UV := $(PEERS)/uv/bin/uv
WITH_NODE := PATH="$(PEERS)/node/bin:$$PATH"
TRIGATE := $(abspath $(TARGET))/debug/trigate
PYTEST := env $(WITH_NODE) TRIGATE=$(TRIGATE) $(PEERS)/venv/bin/pytest
# The images, tools and compiled dependencies of tests/compose.
COMPOSE_DIR := $(abspath $(TARGET))/tmp/compose
WITH_PODMAN := tests/compose/with-podman.sh $(COMPOSE_DIR)

run: postgres debug-build
	@docs/demo/run.sh $(TARGET)/debug/trigate

demo: postgres debug-build
	@python3 docs/demo/play.py $(TARGET)/debug/trigate

# `cargo test` builds the binary too. `cargo build` would compile much of it again, with other features.
test: test-tools
	cargo test --locked -- $(AS_ROOT) --skip on_citus
	$(MAKE) --jobs=2 --output-sync=recurse --old-file debug-build test-clients frameworks

test-clients: debug-build
	$(CLIENTS) test

# All that `make test` would install.
test-tools: postgres $(VENV)/installed $(GRAPH_TYPES)/installed $(TARGET)/tmp/pgbouncer $(TARGET)/tmp/minio/bin/minio $(PEERS)/venv/installed tests/frameworks/node_modules/installed

# These also run where no network namespace can be made, as in most containers.
frameworks: postgres debug-build $(PEERS)/venv/installed tests/frameworks/node_modules/installed
	$$(.ci/loopback-only echo .ci/loopback-only) $(PYTEST) tests/frameworks --ignore tests/frameworks/apps

apps: postgres debug-build $(PEERS)/venv/installed $(PEERS)/open-webui/installed tests/frameworks/apps/node_modules/installed
	OPEN_WEBUI=$(PEERS)/open-webui/bin/open-webui .ci/loopback-only $(PYTEST) tests/frameworks/apps

leaks: postgres debug-build $(PEERS)/venv/installed tests/frameworks/node_modules/installed
	LEAKS_ROUNDS=$${LEAKS_ROUNDS:-17} LEAKS_SEED=$${LEAKS_SEED:-$$(date +%s)} \
	  $$(.ci/loopback-only echo .ci/loopback-only) $(PYTEST) --capture=no tests/frameworks/test_leaks.py

lint: lint-rust lint-others

lint-rust:
	cargo fmt --check
	MAKEFLAGS= cargo clippy --locked --all-targets -- --deny warnings

lint-others: $(VENV)/installed $(NODE_MODULES)/installed
	$(VENV)/bin/ruff check --no-cache tests docs benches
	$(VENV)/bin/ruff format --no-cache --check tests benches docs/demo docs/verify.py
	$(VENV)/bin/mypy --strict --cache-dir /dev/null docs/demo docs/verify.py
	$(NODE_MODULES)/.bin/eslint --config tests/console/eslint.config.js --max-warnings 0 src tests
	$(NODE_MODULES)/.bin/tsc --project tests/console
	shellcheck .ci/* docs/demo/run.sh tests/*.sh tests/compose/*.sh tests/compose/stand-ins/*.sh
	$(CLIENTS) lint

chaos: postgres $(TARGET)/tmp/pgbouncer
	CHAOS_RECOVERY_SECONDS=10 CHAOS_ROUNDS=$${CHAOS_ROUNDS:-20} CHAOS_SEED=$${CHAOS_SEED:-$$(date +%s)} \
	  cargo test --locked --test it chaos:: -- --nocapture

citus: test-tools
	@test -n "$$TEST_CITUS_URL" || { echo 'Set TEST_CITUS_URL: see docs/scaling.md'; exit 1; }
	cargo test --locked --test it -- $(AS_ROOT) --skip chaos:: --skip on_citus $$(sed -n 's/^[a-z].*/--skip &/p' tests/it/scale/not_on_citus.txt)
	cargo test --locked --test it on_citus -- --ignored
	cargo test --locked --test it the_promises_hold -- --nocapture

fuzz: postgres $(VENV)/installed
	FUZZ_INPUTS=$${FUZZ_INPUTS:-200000} FUZZ_SEED=$${FUZZ_SEED:-$$(date +%s)} cargo test --locked --test it fuzz::
	MODEL_ROUNDS=$${MODEL_ROUNDS:-5} cargo test --locked --test it engine::
	tests/schemathesis.sh $(TARGET)/debug/trigate $(TARGET)/tmp/schemathesis

sources: postgres $(VENV)/installed $(GRAPH_TYPES)/installed
	SOURCE_ROUNDS=$${SOURCE_ROUNDS:-30} SOURCE_SEED=$${SOURCE_SEED:-$$(date +%s)} cargo test --locked --test it connectors::agreement -- $(AS_ROOT) --nocapture

# Portkey's gateway listens on every address.
bench: postgres $(VENV)/installed $(GRAPH_TYPES)/installed $(PEERS)/litellm/installed benches/agent/node_modules/installed
	cargo bench --locked --bench '*' --no-run
	$$(.ci/loopback-only echo .ci/loopback-only) cargo bench --locked --bench '$(or $(BENCH),*)'

packaging: postgres
	tests/packaging.sh $(TARGET)

compose: compose-image $(COMPOSE_DIR)/tools/bin/docker-compose
	PATH="$(COMPOSE_DIR)/tools/bin:$$PATH" $(WITH_PODMAN) tests/compose/with-engine.sh tests/compose/play.sh

compose-image: $(COMPOSE_DIR)/stand-ins-made
	$(WITH_PODMAN) tests/compose/image.sh $(COMPOSE_DIR)/cargo

release-fixture: postgres
	RELEASE_FIXTURE=tests/releases/$$(cargo pkgid | sed 's/.*[#@]//') cargo test --locked --test it this_build_could_be_released

postgres:
	@.ci/install-postgres

debug-build:
	cargo build --locked

$(COMPOSE_DIR)/stand-ins-made:
	$(WITH_PODMAN) tests/compose/stand-ins/make.sh
	touch $@

$(COMPOSE_DIR)/tools/bin/docker-compose:
	micromamba create --yes --quiet --prefix $(COMPOSE_DIR)/tools --override-channels --channel conda-forge docker-compose=5

# Both may use apt, which takes one caller at a time.
$(TARGET)/tmp/pgbouncer: | postgres
	@.ci/install-pgbouncer $@

$(TARGET)/tmp/minio/bin/minio: | postgres $(PEERS)/node/bin/node
	@.ci/install-minio $(TARGET)/tmp/minio

$(VENV)/installed: tests/sdk/requirements.txt
	python3 -m venv $(VENV) || { echo 'The tests need Python 3.11 or later: sudo apt-get install python3-venv'; exit 1; }
	$(VENV)/bin/pip install --quiet --requirement $<
	touch $@

$(NODE_MODULES)/installed: tests/console/package.json tests/console/package-lock.json
	@command -v npm >/dev/null || { echo 'Linting needs Node.js 18.18 or later: sudo apt-get install npm'; exit 1; }
	cd tests/console && npm ci --ignore-scripts --no-audit --no-fund
	touch $@

$(GRAPH_TYPES)/installed: tests/sources/sharepoint/package-lock.json
	cd $(<D) && npm ci --ignore-scripts --no-audit --no-fund
	touch $@

$(UV):
	python3 -m venv $(PEERS)/uv
	$(PEERS)/uv/bin/pip install --quiet uv==0.13.15

$(PEERS)/venv/installed: tests/frameworks/requirements.txt
$(PEERS)/open-webui/installed: tests/frameworks/apps/requirements.txt
$(PEERS)/litellm/installed: benches/agent/requirements.txt
$(PEERS)/venv/installed $(PEERS)/open-webui/installed $(PEERS)/litellm/installed: | $(UV)
	$(UV) venv --quiet --clear --no-python-downloads --python python3 $(@D)
	$(UV) pip sync --quiet --python $(@D) $^
	touch $@

$(PEERS)/node/bin/node:
	@.ci/install-node $(PEERS)/node

tests/frameworks/node_modules/installed benches/agent/node_modules/installed: %/node_modules/installed: %/package-lock.json | $(PEERS)/node/bin/node
	cd $* && $(WITH_NODE) npm ci --ignore-scripts --no-audit --no-fund
	touch $@

# Claude Code's install script puts its binary in place.
tests/frameworks/apps/node_modules/installed: tests/frameworks/apps/package-lock.json | $(PEERS)/node/bin/node
	cd tests/frameworks/apps && export $(WITH_NODE) && npm ci --ignore-scripts --no-audit --no-fund && node node_modules/@anthropic-ai/claude-code/install.cjs
	touch $@
