# Every target sets up what it needs, from Python 3.11+ and make alone.
PYTHON ?= python3
VENV ?= .venv
MODELS_VENV ?= .venv-models
GRADERS_VENV ?= .venv-graders
PROMPTFOO := promptfoo@0.120.27
PYTHONS ?= python3.11 python3.12 python3.13 python3.14
BIN := $(VENV)/bin
PIP_INSTALL = -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
BENCHMARKS ?= $(basename $(notdir $(wildcard benchmarks/[a-z]*.py)))

.PHONY: harden harden-suites test test-slow lint test-browser test-docs test-install test-graders test-models test-pythons bench schemas shipped-cases constraints

harden: $(VENV)/.installed
	$(BIN)/contractiq-eval harden $(ARGS)

# Each surviving mutant of the transcripts gates meets every case, so that suite is mutated on the quick profile.
harden-suites: $(VENV)/.installed
	$(BIN)/contractiq-eval fuzz --suite transcripts --output TestResults/fuzz-transcripts
	$(BIN)/contractiq-eval harden --suite transcripts --profile quick --output TestResults/harden-transcripts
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

# DeepEval's own pytest plugin would load it, with its telemetry on, before any test could say otherwise.
test-graders: $(GRADERS_VENV)/.installed
	NODE_PATH=$(abspath $(GRADERS_VENV))/node/node_modules $(GRADERS_VENV)/bin/pytest -p no:deepeval -p no:asyncio \
		-n auto -m graders tests/adapters/graders tests/engine/mutation/test_mutmut_versions.py $(ARGS)

test-models: $(MODELS_VENV)/.installed
	$(MODELS_VENV)/bin/pytest -m models

test-pythons:
	for python in $(PYTHONS); do $(MAKE) test PYTHON=$$python VENV=.venv-$$(basename $$python) || exit; done

# An installed copy has its bytecode, so the checkout must be free to write its own.
bench: export PYTHONDONTWRITEBYTECODE =
bench: $(VENV)/.installed
	for name in $(BENCHMARKS); do echo "== $$name"; $(BIN)/python -m benchmarks.$$name || exit; done

schemas: $(VENV)/.installed
	for name in dataset baseline case verdict; do $(BIN)/contractiq-eval schema $$name > docs/schemas/$$name.json; done

shipped-cases: $(VENV)/.installed
	$(BIN)/python -m benchmarks._shipped_cases $(ARGS)

constraints: $(MODELS_VENV)/.installed
	$(MODELS_VENV)/bin/pip list --format freeze --exclude-editable --exclude pip | sed 's/+.*//' > constraints.txt

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python $(PIP_INSTALL) --editable ".[dev]"
	touch $@

# npm runs beside pip, since each takes over a minute.
$(GRADERS_VENV)/.installed: pyproject.toml constraints-graders.txt
	$(PYTHON) -m venv $(GRADERS_VENV)
	npm install --prefix $(GRADERS_VENV)/node --loglevel error --no-package-lock --no-audit --no-fund \
		--ignore-scripts --omit optional $(PROMPTFOO) & npm=$$!; \
	$(GRADERS_VENV)/bin/python -m pip install --quiet --disable-pip-version-check \
		--constraint constraints-graders.txt --editable . autoevals deepeval inspect-ai pydantic-evals; \
	pip=$$?; wait $$npm && exit $$pip
	touch $@

$(MODELS_VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(MODELS_VENV)
	$(MODELS_VENV)/bin/python $(PIP_INSTALL) --editable ".[dev,models]"
	touch $@
