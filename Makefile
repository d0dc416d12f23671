PYTHON ?= python3
BIN := .venv/bin
# Older systems have no wheel for it, and play without the system's voice.
SPEECH := -$(BIN)/pip install --quiet --only-binary prismatoid --editable ".[speech]"

.PHONY: play test lint

play: .venv/installed
	$(BIN)/yatzy $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	$(SPEECH)
	touch $@

.venv/installed-dev: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	$(SPEECH)
	touch $@ .venv/installed
