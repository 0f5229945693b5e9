"""In a checkout, `game.rules` and `shliff_shloff.game.rules` are made the same module.

Otherwise Python would load a copy for each name, and a bot that uses one name would not
recognise the `Phase.TURN` of a program that uses the other. An installed wheel has only the long
names, and leaves the short ones to the user (see tools/wheel.py).
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

PACKAGE = "shliff_shloff"
_PARTS = ("game", "scenes")
_FOLDER = Path(__file__).resolve().parent.parent


class _Alias:
    """An import hook that gives a package, and all that is in it, a second name."""

    def __init__(self, alias: str, real: str) -> None:
        self._alias, self._real = alias, real

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Take on the import of a module under the second name, and leave the rest to Python."""
        if _is_within(name, self._alias) and find_spec(self._real_name(name)):
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Let Python make an empty module, which `exec_module` replaces."""

    def exec_module(self, module: ModuleType) -> None:
        """Import the real module, and list it and its loaded parts under the second name."""
        import_module(self._real_name(module.__name__))
        for name, loaded in list(sys.modules.items()):
            if _is_within(name, self._real):
                sys.modules[self._alias + name.removeprefix(self._real)] = loaded

    def _real_name(self, name: str) -> str:
        return self._real + name.removeprefix(self._alias)


def answer_to_both_names() -> None:
    """In a checkout or an editable install, add the names that the program was not loaded by."""
    if any(isinstance(finder, _Alias) for finder in sys.meta_path):
        return
    if _is_within(__name__, PACKAGE):
        if (_FOLDER / "pyproject.toml").exists():  # installed with `pip install -e`
            sys.meta_path[:0] = [_Alias(part, f"{PACKAGE}.{part}") for part in _PARTS]
        return
    # The checkout plays the package, even if another version of the game is installed.
    package = module_from_spec(ModuleSpec(PACKAGE, None, is_package=True))
    package.__path__.append(str(_FOLDER))
    sys.modules[PACKAGE] = package
    sys.meta_path[:0] = [_Alias(f"{PACKAGE}.{part}", part) for part in _PARTS]


def _is_within(name: str, package: str) -> bool:
    return name == package or name.startswith(f"{package}.")
