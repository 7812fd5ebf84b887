PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: run demo test check

run: $(VENV)/.demo
	$(BIN)/gofish run --or-demo

demo: $(VENV)/.demo
	$(BIN)/gofish demo

test: $(VENV)/.test
	$(BIN)/python -m pytest -n auto $(ARGS)

check: $(VENV)/.dev $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# One stamp for each extra that has been installed.
$(VENV)/.%: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed. Try: make PYTHON=python3.12")'
	@test -e $(BIN)/pip -o -e $(BIN)/pip.exe || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[$*]"
	@touch $@
