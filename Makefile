PYTHON ?= python3
BIN := .venv/bin
# More arguments for pytest, as in: make conformance ARGS="--backend mine.py:Mine"
ARGS ?=

.PHONY: conformance test lint docs cases faults runtimes bench arm

conformance: .venv/main.stamp
	$(BIN)/pytest conformance/ -n auto -q $(ARGS)

test: .venv/dev.stamp
	$(BIN)/pytest tests/ -n auto -q -m "not slow" $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

docs: .venv/main.stamp
	$(BIN)/python docs/generate.py
	$(BIN)/python -m docs.scoreboard

cases: .venv/main.stamp
	$(BIN)/python -m refkit.search.drawing.patterns
	$(BIN)/refkit check --coverage --add cases/generated/layers

faults: .venv/main.stamp
	$(BIN)/python -m faults $(ARGS)

arm:
	.ci/arm $(or $(ARGS),--tags smoke)

runtimes: .venv/main.stamp
	$(BIN)/python -m pip install --quiet -e ".[runtimes]"

bench: runtimes
	$(BIN)/python -m pip install --quiet -e ".[torch]"
	$(BIN)/python -m benchmarks.kernels
	$(BIN)/python -m benchmarks.reference armnn
	$(BIN)/python -m benchmarks.fronts
	$(BIN)/python -m benchmarks.memory

.venv/main.stamp: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/dev.stamp: .venv/main.stamp
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	touch $@
