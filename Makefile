PYTHON ?= python3
WORKERS ?= 3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
INSTALLED := .venv/installed$(if $(filter run,$(MAKECMDGOALS)),,-dev)
BUNDLE := src/cardwright/pages/static/.built
WEB_SOURCES := $(shell find web -name node_modules -prune -o -type f -print)

.PHONY: run test lint lint-python lint-web test-install test-programs format constraints

run: .venv/installed $(BUNDLE)
	$(BIN)/cardwright $(ARGS)

# What comes before the tests mostly waits for downloads, so it is done side by side. The tests
# wait too, for animations, leases and clocks, so a third worker keeps two cores busy.
test:
	$(MAKE) --jobs=4 --output-sync --no-print-directory lint test-install test-programs
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal $(ARGS)

lint: lint-python lint-web

lint-python: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: $(BUNDLE)
	$(BIN)/python hatch_build.py run check

# Building the wheel makes the bundle again, without its stamp.
test-install: $(BUNDLE)
	$(BIN)/python -m scripts.check_install
	touch $(BUNDLE)

# The bytecode saves each server and worker that a test starts from compiling the package again.
test-programs: .venv/installed-dev
	$(BIN)/python tests/install_chromium.py
	$(BIN)/python -m tests.install_postgres
	$(BIN)/python -m compileall -q src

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

# Without npm, the build installs Node with pip, and two pips must not run at once.
$(BUNDLE): $(WEB_SOURCES) | $(if $(shell command -v npm),$(BIN)/python,$(INSTALLED))
	$(BIN)/python hatch_build.py
	touch $@
