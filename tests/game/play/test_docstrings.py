"""Every name in docs/library.md has a docstring with an example, and the examples are right."""

import ast
import doctest
import inspect
import re
from importlib import import_module
from itertools import pairwise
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


def docstrings_of_constants():
    """Python drops the string that follows an assignment, so it is read from the source."""
    for path in [*ROOT.glob("game/rules/*.py"), *ROOT.glob("game/bots/*.py")]:
        for statement, following in pairwise(ast.parse(path.read_text("utf-8")).body):
            match statement, following:
                case (
                    ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)),
                    ast.Expr(ast.Constant(str(text))),
                ):
                    yield name, text


CONSTANTS = dict(docstrings_of_constants())


def test_the_page_was_understood():
    assert {"new_game", "MAX_DECKS", "Match", "Tally", "BOTS"} <= set(LIBRARY)


@pytest.mark.parametrize("name", LIBRARY)
def test_a_library_name_has_an_example_that_works(name):
    thing = LIBRARY[name]
    has_own = inspect.isclass(thing) or inspect.isfunction(thing) or inspect.ismodule(thing)
    text = thing.__doc__ if has_own else CONSTANTS.get(name)
    test = doctest.DocTestParser().get_doctest(text or "", LIBRARY | {"Path": Path}, name, None, 0)
    assert test.examples, f"{name} needs a docstring with a >>> example"
    assert not doctest.DocTestRunner(verbose=False).run(test).failed
