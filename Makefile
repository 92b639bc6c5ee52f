# Every target sets up what it needs, from Python 3.11+ and make alone.
PYTHON ?= python3
VENV ?= .venv
MODELS_VENV ?= .venv-models
PYTHONS ?= python3.11 python3.12 python3.13 python3.14
BIN := $(VENV)/bin
PIP_INSTALL = -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
BENCHMARKS ?= $(basename $(notdir $(wildcard benchmarks/[a-z]*.py)))

.PHONY: harden harden-suites test test-slow lint test-browser test-docs test-install test-models test-pythons bench schemas constraints

harden: $(VENV)/.installed
	$(BIN)/contractiq-eval harden $(ARGS)

harden-suites: $(VENV)/.installed
	for suite in replies triage fields similarity; do \
		$(BIN)/contractiq-eval harden --suite $$suite --output TestResults/harden-$$suite || exit; \
	done

test: $(VENV)/.installed
	$(BIN)/pytest -n auto $(ARGS)

test-slow: $(VENV)/.installed
	$(BIN)/pytest -n auto -m slow

lint: $(VENV)/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

test-browser: $(VENV)/.installed
	$(BIN)/pytest -m browser

test-docs: $(VENV)/.installed
	$(BIN)/pytest -m docs

test-install: $(VENV)/.installed
	$(BIN)/pytest -m install

test-models: $(MODELS_VENV)/.installed
	$(MODELS_VENV)/bin/pytest -m models

test-pythons:
	for python in $(PYTHONS); do $(MAKE) test PYTHON=$$python VENV=.venv-$$(basename $$python) || exit; done

bench: $(VENV)/.installed
	for name in $(BENCHMARKS); do echo "== $$name"; $(BIN)/python -m benchmarks.$$name || exit; done

schemas: $(VENV)/.installed
	for name in dataset baseline case verdict; do $(BIN)/contractiq-eval schema $$name > docs/schemas/$$name.json; done

constraints: $(MODELS_VENV)/.installed
	$(MODELS_VENV)/bin/pip list --format freeze --exclude-editable --exclude pip | sed 's/+.*//' > constraints.txt

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python $(PIP_INSTALL) --editable ".[dev]"
	touch $@

$(MODELS_VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(MODELS_VENV)
	$(MODELS_VENV)/bin/python $(PIP_INSTALL) --editable ".[dev,models]"
	touch $@
