"""Programs written for version 1.0.0 print what they printed then, and seeds deal the same."""

import runpy
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[1] / "data" / "released"


@pytest.mark.parametrize("name", ["program", "deals"])
def test_a_released_program_prints_the_same(name, capsys):
    runpy.run_path(str(RELEASED / f"{name}.py"))
    expected = (RELEASED / f"{name}.txt").read_text("utf-8")
    assert capsys.readouterr().out.splitlines() == expected.splitlines()
