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

.PHONY: play install wheel test lint test-client test-source test-wheel bench bench-load clean

play: install
	@$(PRODUCT)/bin/duellum play $(ARGS)

install: $(PRODUCT)/installed

wheel: $(BUILT)

test: lint test-client test-source test-wheel

lint: $(DEV)/installed
	$(TOOLS)/ruff check .
	$(TOOLS)/ruff format --check .
	$(TOOLS)/mypy
	$(TOOLS)/lint-imports

ifdef NPM
test-client: $(NODE_MODULES)
	cd web && npm run --silent lint && npm run --silent check && npm run --silent test
else
test-client:
	@echo "SKIPPED the client's checks, which need Node.js: install version 20.19 or later."
	@test -z "$$CI"
endif

test-source: $(DEV)/installed
	$(TOOLS)/pytest -q -n auto -rs -m "not wheel" --ignore tests/browser

# The same tests on the built wheel, those that compare it with the source, and those in a browser.
test-wheel: $(DEV)/installed $(PRODUCT)/installed
	rm -rf build/unpacked
	$(TOOLS)/python -m zipfile -e $(WHEEL)/*.whl build/unpacked
	PYTHONPATH=$(CURDIR)/build/unpacked $(TOOLS)/pytest -q -n auto -rs -m "not source"

bench: $(PRODUCT)/bench-installed
	$(PRODUCT)/bin/python benchmarks/run.py $(ARGS)

bench-load: $(PRODUCT)/postgres-installed
	$(PRODUCT)/bin/python -m benchmarks.load $(ARGS)

clean:
	rm -rf build $(PRODUCT) $(DEV) src/*.egg-info src/duellum/server/static web/node_modules

$(PRODUCT)/bin/python $(DEV)/bin/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Duellum needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(@D)/..

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --include=dev --no-audit --no-fund

$(BUILT): $(SOURCES) | $(PRODUCT)/bin/python
	@echo "Building Duellum. Compiling the engine takes a minute or two, once."
	rm -rf $(WHEEL) build/lib* build/bdist* build/temp* src/*.egg-info
	$(PRODUCT)/bin/python -m pip wheel --quiet --no-deps --wheel-dir $(WHEEL) .
	@$(PRODUCT)/bin/python -m zipfile -l $(WHEEL)/*.whl | grep static/index.html >/dev/null || \
		echo "Built without the browser client, which needs Node.js 20.19 or later and npm's registry."
	touch $@

$(PRODUCT)/installed: $(BUILT) | $(PRODUCT)/bin/python
	$(PRODUCT)/bin/python -m pip install --quiet --force-reinstall --no-deps $(WHEEL)/*.whl
	$(PRODUCT)/bin/python -m pip install --quiet $(WHEEL)/*.whl
	touch $@

# An extra, by its name.
$(PRODUCT)/%-installed: $(PRODUCT)/installed
	$(PRODUCT)/bin/python -m pip install --quiet "$$(ls $(WHEEL)/*.whl)[$*]"
	touch $@

$(DEV)/installed: pyproject.toml | $(DEV)/bin/python
	DUELLUM_CLIENT=0 $(TOOLS)/python -m pip install --quiet --editable ".[dev]"
	touch $@
