# Needs only Python 3.11 or later, with pip. For example:
#   make run ARGS="--port 9000"     make test ARGS="tests/db -x"     make run PYTHON=python3.13

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --constraint constraints.txt

.PHONY: run test lint lowest

run: $(VENV)/serving.stamp
	$(BIN)/dora serve $(ARGS)

test: $(VENV)/developing.stamp
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/developing.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Tries the oldest versions that pyproject.toml allows, without torch. pip cannot choose those.
lowest: LOWEST := .venv-lowest
lowest:
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/pip install --disable-pip-version-check uv
	$(LOWEST)/bin/uv pip install --python $(LOWEST) --resolution lowest-direct --editable .
	$(LOWEST)/bin/python scripts/smoke.py

# Serving needs no torch, which is most of the download.
$(VENV)/serving.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

$(VENV)/developing.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable ".[train,dev]"
	@touch $(VENV)/serving.stamp $@

# Not bin/python, which a venv that failed for want of ensurepip also has.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
	    echo "error: $(PYTHON) is not Python 3.11 or later; name one with PYTHON=python3.11" >&2; \
	    exit 1; }
	$(PYTHON) -m venv $(VENV)
