PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
ESLINT := .ci/eslint/node_modules/.bin/eslint

.PHONY: install demo test lint eslint apk bench pins

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: $(INSTALLED)
	$(BIN)/fingerpost demo

test: $(INSTALLED)
	$(BIN)/pytest $(PYTEST_ARGS)

lint: $(INSTALLED) eslint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs Node.js 18.18 or later, with npm.
eslint: $(ESLINT)
	$(ESLINT) --config .ci/eslint/eslint.config.js --max-warnings 0 .

$(ESLINT): .ci/eslint/package-lock.json
	cd .ci/eslint && npm ci --no-audit --no-fund
	touch $@

apk:
	$(MAKE) -C android_client apk

# make bench SITES=folder [WALKS=folder] [BENCH_ARGS="--find3 URL --postgresql URL"]
bench: $(INSTALLED)
	$(BIN)/python -m benchmarks.speed $(or $(SITES),$(error give SITES=folder)) $(WALKS) $(BENCH_ARGS)

# After changing pyproject.toml. Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		--output-file constraints.txt pyproject.toml
