"""The commands that draw a record pass its warnings on. `replay` reads it in the same line."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_snapshot_warns_of_a_wrong_winner_and_still_draws(tmp_path):
    record, picture = ROOT / "tests/data/typed/warn-winner.yaml", tmp_path / "table.png"
    arguments = ["snapshot", record, "--out", picture, "--data-dir", tmp_path]
    result = subprocess.run(
        [sys.executable, ROOT / "main.py", *arguments], capture_output=True, text=True
    )
    assert (result.returncode, result.stdout, picture.exists()) == (0, "", True)
    assert "line 6: winner: warning: the game is not over" in result.stderr
