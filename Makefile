PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test check check-page bench soak assets pictures languages

play: .venv/runs
	$(BIN)/python main.py $(ARGS)

test: .venv/dev
	$(BIN)/python -m pytest -n auto $(ARGS)

check: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The phones' script. It is a target of its own because it needs Node.js.
check-page:
	npx --yes @biomejs/biome@2.6.11 lint --error-on-warnings assets/phone/page.js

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

.venv/runs: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

.venv/dev: .venv/runs pyproject.toml
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --group dev
	touch $@

# The generators need numpy. pygame imports that whenever it is there, so it stays out of the game's environment.
.venv-assets/ready: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv-assets
	.venv-assets/bin/python -m pip install --quiet "pip>=25.1"
	.venv-assets/bin/python -m pip install --quiet -r requirements.txt --group assets
	touch $@
