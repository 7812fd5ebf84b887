PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# .python-version is for Heroku. Under pyenv, use the Python that would be chosen without it.
ifndef PYENV_VERSION
export PYENV_VERSION := $(shell cd .. && pyenv version-name 2>/dev/null)
endif
# Fails on a faulty setting too, which `gofish run` then explains.
HAS_NO_TOKEN := $(BIN)/python -c 'import bot.config.loading as s; raise SystemExit(bool(s.load_settings()[0].token))' 2>/dev/null

# Many tests spend their time waiting for a process or a browser.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(min(8, 2 * os.cpu_count()))')

PYTEST = PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -n $(WORKERS) --dist worksteal

.PHONY: run demo test test-slow test-outside test-releases check

run: $(VENV)/.bot
	@if $(HAS_NO_TOKEN); then $(MAKE) --silent $(VENV)/.demo; fi
	$(BIN)/gofish run --or-demo

demo: $(VENV)/.demo
	$(BIN)/gofish demo

test: $(VENV)/.test
	$(PYTEST) -m "not outside and not slow" $(ARGS)

# Those that wait in real time, or sweep many cases.
test-slow: $(VENV)/.test
	$(PYTEST) -n 5 -m "slow and not outside" $(ARGS)

# Those that need PostgreSQL, PgBouncer or Chromium.
test-outside: $(VENV)/.test
	$(PYTEST) -m outside $(ARGS)

# Installs each release from this repository's history, and upgrades what it stored.
test-releases: $(VENV)/.test
	TEST_RELEASES=1 $(PYTEST) -n 0 tests/released/test_installed.py $(ARGS)

check: $(VENV)/.dev $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy -m benchmarks.train -m benchmarks.strength
	$(BIN)/lint-imports
	$(BIN)/tally lint --slow-checks off --fail-level warning --hide-source Dockerfile

# One stamp for each extra that has been installed, and .bot for none.
$(VENV)/.%: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed. Try: make PYTHON=python3.12")'
	@test -e $(BIN)/pip -o -e $(BIN)/pip.exe || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".$(filter-out [bot],[$*])"
	@# An independent engine to compare with. Its rules need none of its dependencies.
	$(if $(filter dev,$*),$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps literature==1.0.0)
	@touch $@
