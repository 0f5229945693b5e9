"""docs/library.md shows code that runs, and lists the whole public surface."""

import re
from importlib import import_module
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[3] / "docs" / "library.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```\s*```text\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize(("code", "output"), EXAMPLES, ids=["bot", "engine"])
def test_an_example_of_ten_lines_prints_what_the_page_says(code, output, capsys):
    assert len([line for line in code.splitlines() if line]) <= 10
    exec(code.replace("shliff_shloff.game", "game"), {})
    assert capsys.readouterr().out == output


@pytest.mark.parametrize("name", ["rules", "play", "bots", "play.simulation", "storage.records"])
def test_the_listed_names_are_the_public_ones(name):
    module = import_module(f"game.{name}")
    table = PAGE.split(f"### `game.{name}`\n")[1].split("###")[0]
    listed = set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|(.*?)\|", table, re.MULTILINE))))
    assert listed
    assert (
        listed == set(module.__all__) if hasattr(module, "__path__") else listed <= set(dir(module))
    )
