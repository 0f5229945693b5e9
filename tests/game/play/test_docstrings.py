"""Every class and function in docs/library.md shows an example in `help`, which is right."""

import doctest
import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
LIBRARY = {
    name: getattr(import_module(module), name)
    for module, table in re.findall(r"^### `(.*?)`\n(.*?)(?=^#|\Z)", PAGE, re.MULTILINE | re.DOTALL)
    for first_cell in re.findall(r"^\|(.*?)\|", table, re.MULTILINE)
    for name in re.findall(r"`(\w+)`", first_cell)
}


WITH_HELP = [
    name
    for name, thing in LIBRARY.items()
    if inspect.isclass(thing) or inspect.isfunction(thing) or inspect.ismodule(thing)
]


def test_the_page_was_understood():
    assert {"new_game", "MAX_DECKS", "Match", "Tally", "BOTS"} <= set(LIBRARY)


@pytest.mark.parametrize("name", WITH_HELP)
def test_a_library_name_has_an_example_that_works(name):
    text = LIBRARY[name].__doc__
    test = doctest.DocTestParser().get_doctest(text or "", LIBRARY | {"Path": Path}, name, None, 0)
    assert test.examples, f"{name} needs a docstring with a >>> example"
    assert not doctest.DocTestRunner(verbose=False).run(test).failed
