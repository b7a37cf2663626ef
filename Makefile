PYTHON ?= python3
PORT ?= 8000
INTERPRETER ?= micropython

BIN := .venv/bin
# What building the site takes, and what testing it takes besides.
BUILD_TOOLS := .venv/.build-tools node_modules/.package-lock.json
DEV_TOOLS := $(BUILD_TOOLS) .venv/.dev-tools
# A real relay for live games, in an environment of its own.
RELAY := .relay/bin/nostr-relay
RELAY_PACKAGE := nostr-relay==1.14

.PHONY: run site check test lint test-browsers bench tables browser relay prerequisites
.NOTPARALLEL:

run: $(BUILD_TOOLS)
	@$(MAKE) --silent relay || echo "The relay for live games could not be installed." >&2
	@$(BIN)/yahtzee serve --port $(PORT) --interpreter $(INTERPRETER) --relay $(RELAY)

site: $(BUILD_TOOLS)
	@$(BIN)/yahtzee build _site --interpreter $(INTERPRETER)

check: lint
	$(BIN)/pytest --numprocesses 2 --ignore tests/browser -m "not slow and not other_browsers"

# Three workers keep two cores busy while a browser waits.
test: browser relay
	$(MAKE) lint & $(BIN)/pytest --numprocesses 3 --replay quick; tests=$$?; wait $$! && exit $$tests

lint: $(DEV_TOOLS)
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy

test-browsers: browser relay
	$(BIN)/pytest -m other_browsers

bench: browser relay
	$(BIN)/python -m benchmarks

tables: $(DEV_TOOLS)
	$(BIN)/python -m yahtzee.tools.solver

browser: $(DEV_TOOLS)
	@$(BIN)/python -m tests.browser.chromium

relay: .relay/$(subst ==,-,$(RELAY_PACKAGE))

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Python 3.11 or later is needed: install it, or name it with PYTHON=..." >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null \
		|| { echo "Python's venv module is needed: install it (python3-venv on Debian)." >&2; exit 1; }
	@command -v node >/dev/null && command -v npm >/dev/null \
		|| { echo "Node.js with npm is needed: install it from nodejs.org." >&2; exit 1; }

.venv/.build-tools: pyproject.toml | prerequisites
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[build]'
	@touch $@

.venv/.dev-tools: .venv/.build-tools
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[build,dev]'
	@touch $@

.relay/nostr-relay-%: | prerequisites
	$(PYTHON) -m venv .relay
	.relay/bin/pip install --quiet --disable-pip-version-check '$(RELAY_PACKAGE)'
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json | prerequisites
	npm ci
	@touch $@
