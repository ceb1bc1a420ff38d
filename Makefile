PYTHON ?= python3
BIN := .venv/bin
DJADE := find templates -name '*.html' | xargs $(BIN)/djade --target-version 5.2
COMPILE := $(BIN)/python -m engine.compiled.build

# The tests start many processes, and each would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test compile check format docs

# Options go in ARGS: make run ARGS="--port 8080"
run: .venv/installed
	@$(COMPILE) --quiet
	@exec $(BIN)/animalia serve $(ARGS)

test: .venv/installed-dev
	@$(COMPILE)
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile --no-loadscope-reorder $(ARGS)

compile: .venv/installed
	@$(COMPILE)

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(DJADE) --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	ANIMALIA_HOME=.venv/check-home $(BIN)/animalia makemigrations --check --dry-run

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	-$(DJADE)

docs: .venv/installed
	$(BIN)/python -m engine.animalia.cards.vocabulary_page > docs/designers/vocabulary.md

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name one: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check --editable '.[compile]'
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/installed
