"""Programs written for version 1.0.0 print what they printed then, and seeds deal the same."""

import re
import runpy
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[1] / "data" / "released"


def without_reasons(text):
    """`Reason` may gain members, and a hint may give a better reason for the same move."""
    text = re.sub(r"(LONG_SHOT=long_shot).*", r"\1", text)
    return re.sub(r"(True draw) \w+ \{'.*\}", r"\1", text)


@pytest.mark.parametrize("name", ["program", "deals"])
def test_a_released_program_prints_the_same(name, capsys):
    runpy.run_path(str(RELEASED / f"{name}.py"))
    expected = (RELEASED / f"{name}.txt").read_text("utf-8")
    printed = capsys.readouterr().out
    assert without_reasons(printed).splitlines() == without_reasons(expected).splitlines()
