# Two environments: .venv holds the product, compiled if there is a C compiler, and .venv-dev
# holds the tools and runs the source as it is.
PYTHON ?= python3
PRODUCT := .venv
DEV := .venv-dev
TOOLS := $(DEV)/bin
SOURCES := pyproject.toml setup.py $(shell find src/duellum web docs/rules \
	\( -name __pycache__ -o -name node_modules -o -name static \) -prune -o -type f -print)
NPM := $(shell command -v npm)
WHEEL := build/wheel
# Named so that installing Node.js later builds the wheel again, with the client.
BUILT := $(WHEEL)/built$(if $(NPM),-with-node)
NODE_MODULES := web/node_modules/.package-lock.json
UNPACKED := build/unpacked
PYTEST := $(TOOLS)/pytest -q -n auto --dist worksteal -rfEs
PROTOCOL := web/src/protocol.generated.ts
CLIENT_TYPES := $(TOOLS)/python -m duellum.server.routes.schema | (cd web && npm run --silent types)
# Two jobs at a time, each one's output kept together if this make can do that.
SIDE_BY_SIDE := --no-print-directory -j2 $(if $(filter output-sync,$(.FEATURES)),-Otarget)
STEPS := train sets calibration bots
# Tests that start servers, workers or a browser, or play many games. `make check` leaves them out.
SLOW_TESTS := bots browser cli envs lab server test_harness.py

# The tests start hundreds of processes, and without bytecode each would compile all it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play install wheel check test lint test-quick test-client test-source test-wheel bench \
	bench-load measure protocol clean

play: install
	@$(PRODUCT)/bin/duellum play $(ARGS)

install: $(PRODUCT)/installed

wheel: $(BUILT)

check:
	@$(MAKE) $(SIDE_BY_SIDE) lint test-quick

# One core compiles while the other checks whatever needs no wheel. The client's packages come
# first, since both would otherwise install them at once, and .venv so that compiling starts first.
test: $(if $(NPM),$(NODE_MODULES)) | $(PRODUCT)/bin/python
	@$(MAKE) $(SIDE_BY_SIDE) install lint test-source test-client
	@$(MAKE) --no-print-directory test-wheel

lint: $(DEV)/installed
	$(TOOLS)/ruff check .
	$(TOOLS)/ruff format --check .
	$(TOOLS)/mypy
	$(TOOLS)/lint-imports

ifdef NPM
test-client: $(NODE_MODULES) $(DEV)/installed
	$(CLIENT_TYPES) | diff - $(PROTOCOL) || { echo "Run make protocol."; false; }
	cd web && npm run --silent lint && npm run --silent check && npm run --silent test
else
test-client:
	@echo "SKIPPED the client's checks, which need Node.js: install version 20.19 or later."
	@test -z "$$CI"
endif

test-quick: $(DEV)/installed
	$(PYTEST) -m "not wheel" $(SLOW_TESTS:%=--ignore tests/%) $(ARGS)

# tests/conftest.py says which build each test runs on.
test-source: $(DEV)/installed
	$(TOOLS)/pytest -q -rfEs -m "source or both_builds" $(ARGS)

test-wheel: $(DEV)/installed $(PRODUCT)/installed $(UNPACKED)/unpacked
	PYTHONPATH="$$PWD/$(UNPACKED)" $(PYTEST) -m "not source" $(ARGS)

bench: $(PRODUCT)/bench-installed
	PYTHONPATH=. $(PRODUCT)/bin/python benchmarks/run.py $(ARGS)

bench-load: $(PRODUCT)/postgres-installed $(PRODUCT)/bench-installed
	$(PRODUCT)/bin/python -m benchmarks.load $(ARGS)

# All that rests on the bundled cards. A step may write files that the next needs installed.
measure:
	@for step in $(STEPS); do $(MAKE) --no-print-directory $(PRODUCT)/bench-installed && \
		PYTHONPATH=. $(PRODUCT)/bin/python tools/measure.py $$step $(ARGS) || exit; done

# The client's types, from the server's. They are committed, so that a wheel builds without it.
protocol: $(NODE_MODULES) $(DEV)/installed
	$(CLIENT_TYPES) >$(PROTOCOL)

clean:
	rm -rf build $(PRODUCT) $(DEV) src/*.egg-info src/duellum/server/static web/node_modules

$(PRODUCT)/bin/python $(DEV)/bin/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Duellum needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(@D)/..

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --include=dev --no-audit --no-fund

# The build keeps its metadata and mypy's cache to itself, so that other jobs can run beside it.
$(BUILT): $(SOURCES) | $(PRODUCT)/bin/python
	@echo "Building Duellum. Compiling the engine takes a minute or two, once."
	rm -rf $(WHEEL) build/lib* build/bdist* build/temp* build/*.egg-info
	mkdir -p build && printf '[egg_info]\negg_base = build\n' >build/setup.cfg
	DIST_EXTRA_CONFIG=build/setup.cfg MYPY_CACHE_DIR=build/mypy \
		$(PRODUCT)/bin/python -m pip wheel --quiet --no-deps --wheel-dir $(WHEEL) .
	@$(PRODUCT)/bin/python -m zipfile -l $(WHEEL)/*.whl | grep static/index.html >/dev/null || \
		echo "Built without the browser client, which needs Node.js 20.19 or later and npm's registry."
	touch $@

$(PRODUCT)/installed: $(BUILT) | $(PRODUCT)/bin/python
	$(PRODUCT)/bin/python -m pip install --quiet --force-reinstall --no-deps $(WHEEL)/*.whl
	$(PRODUCT)/bin/python -m pip install --quiet $(WHEEL)/*.whl
	touch $@

$(UNPACKED)/unpacked: $(BUILT)
	rm -rf $(@D)
	$(PRODUCT)/bin/python -m zipfile -e $(WHEEL)/*.whl $(@D)
	touch $@

# An extra, by its name.
$(PRODUCT)/%-installed: $(PRODUCT)/installed
	$(PRODUCT)/bin/python -m pip install --quiet "$$(ls $(WHEEL)/*.whl)[$*]"
	touch $@

$(DEV)/installed: pyproject.toml | $(DEV)/bin/python
	DUELLUM_CLIENT=0 $(TOOLS)/python -m pip install --quiet --editable ".[dev]"
	touch $@
