PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: install demo test lint apk bench pins

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: $(INSTALLED)
	$(BIN)/fingerpost demo

test: $(INSTALLED)
	$(BIN)/pytest $(PYTEST_ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

apk:
	$(MAKE) -C android_client apk

# make bench SITES=folder [BENCH_ARGS="--find3 URL --postgresql URL"]
bench: $(INSTALLED)
	$(BIN)/python -m benchmarks.speed $(or $(SITES),$(error give SITES=folder)) $(BENCH_ARGS)

# After changing pyproject.toml. Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		--output-file constraints.txt pyproject.toml
