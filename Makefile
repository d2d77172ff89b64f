PYTHON ?= $(shell command -v python$$(cat .python-version) || echo python3)
CORES ?= all
BIN := .venv/bin

.PHONY: setup run test test-mirror test-slow bench bench-commands bench-scale reference picture lint

# .venv, with snakemake, sensecomp and conda in it.
setup: .venv/installed
	$(BIN)/python -m sensecomp.cli.conda $(BIN)

# The whole workflow on the quick-start data.
run: setup
	$(BIN)/sensecomp run --quickstart --cores $(CORES) --quiet rules

test: .venv/installed-test setup
	$(BIN)/pytest -n 2

# Only the tests that need SENSECOMP_MIRROR, which `make test` skips without it.
test-mirror: .venv/installed-test setup
	$(BIN)/pytest -m 'mirror and not slow'

# Kills, installs, the quick start, and with SENSECOMP_MIRROR the full run.
test-slow: .venv/installed-test setup
	$(BIN)/pytest -m slow

# Each heavy stage beside its peer, on open100m.
bench: setup
	$(BIN)/python -m bench

# Each command and API call, on the quick start and on open100m, which must have been run.
bench-commands: setup
	$(BIN)/python -m bench.commands results/quickstart results/open100m

# The whole run on 10M, 100M and 1B words. It needs 30 GB in the temporary folder.
bench-scale: .venv/installed-test setup
	$(BIN)/python -m bench.scale

# Regenerate results/reference/ and the README's figures.
reference: setup
	$(BIN)/sensecomp run reddy_tuning tune ablation good_senses word2vec transformer robustness \
		--configfile config/config.yaml --cores $(CORES) --quiet rules
	$(BIN)/python -m sensecomp.report.publish results/open100m

# Regenerate docs/rules.svg. It needs Graphviz.
picture: setup
	$(BIN)/python docs/rules.py

lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile rules bench/Snakefile
	$(BIN)/snakemake --lint

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 14) or sys.exit("Python 3.14 is needed: make PYTHON=/path/to/python3.14 ...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-test: .venv/installed
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@
