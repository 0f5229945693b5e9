BIN := .venv/bin
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$name $(IS_NEW_ENOUGH) && echo $$name && break; done)
TOO_OLD := Shliff Shloff needs Python 3.11 or later. Install one and try again, or name it: make PYTHON=/path/to/python

# Makes the virtual environment $1, from nothing if an older Python made the one that is there.
define make_environment
	@$(or $(PYTHON),false) $(IS_NEW_ENOUGH) || { echo "$(TOO_OLD)" >&2; exit 1; }
	@$1/bin/python $(IS_NEW_ENOUGH) || rm -rf $1
	$(PYTHON) -m venv $1
endef

ifneq ($(shell $(BIN)/python $(IS_NEW_ENOUGH) && echo yes),yes)
.PHONY: .venv/runs
endif

.PHONY: play test test-slow check check-page check-release bench soak assets pictures languages dist-linux dist-windows test-windows

play: .venv/runs
	$(BIN)/python main.py $(ARGS)

test: .venv/dev
	$(BIN)/python -m pytest -n auto --dist worksteal -m "not slow" $(ARGS)

test-slow: .venv/dev
	$(BIN)/python -m pytest -n auto --dist worksteal -m slow $(ARGS)

check: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The phones' script. It is a target of its own because it needs Node.js.
check-page:
	npx --yes @biomejs/biome@2.6.11 lint --error-on-warnings assets/phone/*.js

# The release's workflow. It is a target of its own because it needs micromamba.
check-release: build/actionlint/bin/actionlint
	$< .github/workflows/*.yml

build/actionlint/bin/actionlint:
	micromamba create --quiet --yes --prefix "$(CURDIR)/build/actionlint" \
		--override-channels --channel conda-forge "actionlint>=1.7.12,<2"

bench: .venv/runs
	$(BIN)/python -m tools.bench $(ARGS)

soak: .venv/runs
	$(BIN)/python -m tools.soak $(ARGS)

languages: .venv/runs
	$(BIN)/python -m tools.languages $(or $(ARGS),update)

assets: .venv-assets/ready
	.venv-assets/bin/python -m tools.art
	.venv-assets/bin/python -m tools.sounds
	.venv-assets/bin/python -m tools.themes

pictures: .venv-assets/ready
	.venv-assets/bin/python -m tools.pictures

# These say which programs they lack, and how to get them. See docs/contributing/downloads.md.
dist-linux dist-windows: dist-%: .venv/runs
	$(BIN)/python -m tools.dist $*

test-windows: dist-windows
	$(BIN)/python -m tools.dist.trial windows
	$(BIN)/python -m tools.dist windows --tests $(ARGS)

.venv/runs: requirements.txt
	$(call make_environment,.venv)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

.venv/dev: .venv/runs pyproject.toml
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --group dev
	touch $@

# The generators need numpy. pygame imports that whenever it is there, so it stays out of the game's environment.
.venv-assets/ready: requirements.txt pyproject.toml
	$(call make_environment,.venv-assets)
	.venv-assets/bin/python -m pip install --quiet "pip>=25.1"
	.venv-assets/bin/python -m pip install --quiet -r requirements.txt --group assets
	touch $@
