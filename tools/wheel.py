"""The one step that building a wheel adds: imports are pointed at the installed package.

In a checkout, `game` and `scenes` are top-level packages. Installed, they sit inside
`shliff_shloff`, so that they cannot collide with anybody's own `game.py`. If the installed code
still said `from game import ...`, Python would load a second copy of every class, and a user's
bot would compare the program's `Phase.TURN` with another one.
"""

import re
from pathlib import Path

from setuptools.command.build_py import build_py

TOP_LEVEL_IMPORT = re.compile(r"^( *(?:>>> )?from )(game|scenes)\b", re.MULTILINE)


class BuildPackage(build_py):
    """Copies the source as setuptools always does, then rewrites the copy's imports."""

    def run(self) -> None:
        super().run()
        for path in Path(self.build_lib).rglob("*.py"):
            source = path.read_text("utf-8")
            path.write_text(TOP_LEVEL_IMPORT.sub(r"\1shliff_shloff.\2", source), "utf-8")

    def get_source_files(self) -> list[str]:
        """A source archive needs this file too, or no wheel could be built from it."""
        return [*super().get_source_files(), "tools/wheel.py"]
