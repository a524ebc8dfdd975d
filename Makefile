PYTHON ?= python3
BIN := .venv/bin

.PHONY: build serve scripts test lint bench tools

# With the editor, if npm can fetch its runtimes.
build serve: .venv/installed
	@if $(BIN)/sitegen fetch-runtimes; then run="--run python,cpp"; \
	else echo "npm failed or is missing, so the site will have no editor."; fi; \
	$(BIN)/sitegen $@ $$run $(FLAGS)

scripts: node_modules/.installed
	npm run --silent build

test: .venv/dev-installed tools
	$(BIN)/python -m pytest -n auto

lint: .venv/dev-installed node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc
	npx --no-install depcruise 'templates/scripts/**/*.ts'
	npm run --silent build -- --check

bench: .venv/dev-installed tools
	PYTHONPATH=tests $(BIN)/python -m benchmark $(ONLY)

# What only some tests need. They are skipped, and say so, where it cannot be had.
tools: .venv/dev-installed
	@$(BIN)/python tests/support/programs.py
	@$(MAKE) --no-print-directory -s node_modules/.installed || \
		echo "npm failed or is missing, so the tests that need its packages will be skipped."

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "sitegen needs Python 3.11 or later; try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/dev-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[dev]'
	@touch $@ .venv/installed

node_modules/.installed: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@
