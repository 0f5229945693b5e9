"""Both names of the package give one copy of it, however the program was started."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
AS_A_CHECKOUT = f"""
sys.path.insert(0, {str(ROOT)!r})
from game.import_names import answer_to_both_names
answer_to_both_names()
"""
# `pip install -e` does no more than this: it points the package's name at the checkout.
AS_AN_EDITABLE_INSTALL = f"""
sys.modules["shliff_shloff"] = types.ModuleType("shliff_shloff")
sys.modules["shliff_shloff"].__path__ = [{str(ROOT)!r}]
import shliff_shloff.game.rules
from shliff_shloff import main
"""
ONE_COPY = """
import game.rules.state, shliff_shloff.game.rules.state, shliff_shloff.game.bots.shark
from game.play.simulation import Tally
from scenes.stage.routes import Match
from shliff_shloff.game.play import simulation
from shliff_shloff.scenes.stage import routes
assert game.rules.state is shliff_shloff.game.rules.state
assert Tally is simulation.Tally and Match is routes.Match is shliff_shloff.game.play.Match
assert game.bots.shark is game.bots.BOTS["shark"]
assert importlib.util.find_spec("shliff_shloff.game.nothing") is None
"""


@pytest.mark.parametrize(
    "start", [AS_A_CHECKOUT, AS_AN_EDITABLE_INSTALL], ids=["plain", "editable"]
)
def test_both_names_give_the_same_modules(start, tmp_path):
    (tmp_path / "game.py").write_text("raise SystemExit('the wrong game')")
    code = "import importlib.util, sys, types" + start + ONE_COPY
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
