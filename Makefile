PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
BUNDLE := src/cardwright/server/static/.built
WEB_SOURCES := $(shell find web -name node_modules -prune -o -type f -print)

.PHONY: run test lint format constraints

run: .venv/installed $(BUNDLE)
	$(BIN)/cardwright $(ARGS)

test: lint $(BUNDLE)
	$(BIN)/python tests/install_chromium.py
	$(BIN)/python -m tests.install_postgres
	$(BIN)/python -m compileall -q src # or each server and worker that a test starts would do it
	$(BIN)/pytest -q -n 2 $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python hatch_build.py run check

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIN)/python hatch_build.py run format

# Pins what is installed now; run it after changing the dependencies.
constraints:
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable '.[dev]'
	touch $@ .venv/installed

$(BUNDLE): $(WEB_SOURCES) | $(BIN)/python
	$(BIN)/python hatch_build.py
	touch $@
