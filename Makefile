# Two environments: .venv holds the product, compiled if there is a C compiler, and .venv-dev
# holds the tools and runs the source as it is.
PYTHON ?= python3
PRODUCT := .venv
DEV := .venv-dev
TOOLS := $(DEV)/bin
SOURCES := pyproject.toml setup.py $(shell find src/duellum -type f -not -name '*.pyc')
WHEEL := build/wheel

.PHONY: play install wheel test lint test-source test-wheel bench clean

play: install
	@$(PRODUCT)/bin/duellum play $(ARGS)

install: $(PRODUCT)/installed

wheel: $(WHEEL)/built

test: lint test-source test-wheel

lint: $(DEV)/installed
	$(TOOLS)/ruff check .
	$(TOOLS)/ruff format --check .
	$(TOOLS)/mypy
	$(TOOLS)/lint-imports

test-source: $(DEV)/installed
	$(TOOLS)/pytest -q -n auto -rs -m "not wheel"

# The same tests on the built wheel, and then those that compare it with the source.
test-wheel: $(DEV)/installed $(PRODUCT)/installed
	rm -rf build/unpacked
	$(TOOLS)/python -m zipfile -e $(WHEEL)/*.whl build/unpacked
	PYTHONPATH=$(CURDIR)/build/unpacked $(TOOLS)/pytest -q -n auto -rs -m "not source"

bench: $(PRODUCT)/bench-installed
	$(PRODUCT)/bin/python benchmarks/run.py $(ARGS)

clean:
	rm -rf build $(PRODUCT) $(DEV) src/*.egg-info

$(PRODUCT)/bin/python $(DEV)/bin/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Duellum needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(@D)/..

$(WHEEL)/built: $(SOURCES) | $(PRODUCT)/bin/python
	@echo "Building Duellum. Compiling the engine takes a minute or two, once."
	rm -rf $(WHEEL) build/lib* build/bdist* build/temp* src/*.egg-info
	$(PRODUCT)/bin/python -m pip wheel --quiet --no-deps --wheel-dir $(WHEEL) .
	touch $@

$(PRODUCT)/installed: $(WHEEL)/built | $(PRODUCT)/bin/python
	$(PRODUCT)/bin/python -m pip install --quiet --force-reinstall --no-deps $(WHEEL)/*.whl
	$(PRODUCT)/bin/python -m pip install --quiet $(WHEEL)/*.whl
	touch $@

$(PRODUCT)/bench-installed: $(PRODUCT)/installed
	$(PRODUCT)/bin/python -m pip install --quiet "$$(ls $(WHEEL)/*.whl)[bench]"
	touch $@

$(DEV)/installed: pyproject.toml | $(DEV)/bin/python
	$(TOOLS)/python -m pip install --quiet --editable ".[dev]"
	touch $@
