"""A new setting needs its declaration in settings.py, and nothing else."""

import shutil
import subprocess
import sys

import yaml

from game.disk.places import ASSETS, CONFIG

GROUP = """
@dataclass(frozen=True, slots=True)
class LampSettings:
    lit: Annotated[bool, FLAG] = False
    watts: Annotated[int, whole(1, 100)] = 40


"""
FIELDS = """
    confetti: Annotated[int, whole(0, 9)] = 3
    lamp: LampSettings = field(default_factory=LampSettings)
"""
PROGRAM = """
from pathlib import Path
from game.commands.config import to_yaml
from game.disk.places import Places
from game.refusal import Refusal
from game.settings.preferences import Preferences

def launch():
    return Preferences(Places(Path.cwd()), None, {})

launch().choose(confetti=7)
print(to_yaml(launch().settings))
try:
    launch().choose(confetti=10)
except Refusal as refusal:
    print("#", refusal)
"""


def test_a_declared_setting_is_read_checked_remembered_and_printed(tmp_path):
    for folder in (CONFIG.parent / "game", CONFIG):
        shutil.copytree(folder, tmp_path / folder.name)
    (tmp_path / ASSETS.name / "themes/neon").mkdir(parents=True)
    declarations = tmp_path / "game/settings/settings.py"
    source = declarations.read_text(encoding="utf-8")
    source = source.replace("@dataclass", GROUP + "@dataclass", 1)
    source = source.replace(
        "\n    @property\n    def rules", FIELDS + "    @property\n    def rules"
    )
    declarations.write_text(source, encoding="utf-8")
    (tmp_path / "settings.yaml").write_text("lamp: {watts: 60}")

    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=tmp_path, text=True)

    settings = yaml.safe_load(printed)
    assert (settings["confetti"], settings["lamp"]) == (7, {"lit": False, "watts": 60})
    assert "confetti: '10' will not do; write a whole number from 0 to 9" in printed
