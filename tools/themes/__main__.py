import argparse
from importlib import import_module

from scenes.themes import builtin_themes
from scenes.themes.theme import FOLDER

from .tmx import write

parser = argparse.ArgumentParser(
    prog="python -m tools.themes", description="Paints the built-in themes."
)
parser.add_argument("names", nargs="*", metavar="NAME", help="the themes to paint (default: all)")
names = parser.parse_args().names or builtin_themes()
if unknown := set(names) - set(builtin_themes()):
    parser.error(f"no theme {min(unknown)}; choose from {', '.join(builtin_themes())}")
for name in names:
    tiles = write(FOLDER / name, import_module(f".{name}", __package__).paint())
    print(f"{name}: {tiles} tiles")
