"""What PyInstaller puts into a download. It runs this file with the download's own Python."""

import sys
from importlib.util import find_spec
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from game.refusal import Refusal
from scenes.kit.text import fonts
from tools.dist import HERE, PROGRAM, ROOT, TITLE, looks, notices

# A user's bot may import any of the standard library but these, which need large libraries or
# serve only to work on Python itself.
LEFT_OUT = """
    _tkinter tkinter turtle turtledemo idlelib _sqlite3 sqlite3 _curses _curses_panel curses
    readline _pyrepl ensurepip venv pydoc_data antigravity this test
    setuptools pkg_resources pycparser numpy
""".split()
# Pillow only reads pictures for us. These parts would bring font libraries with them.
LEFT_OUT += ["PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk"]
# Every system has its own, and its drivers may need one that is newer than ours.
SYSTEMS_OWN = ("libstdc++", "libgcc_s", "ucrtbase", "api-ms-win-")
# Speech Dispatcher's client must be the one that goes with the player's Speech Dispatcher.
SYSTEMS_OWN += ("libspeechd.so", "libglib-2.0.so", "libpcre2-8.so")


def modules_in(folder, package):
    """Return the names of all the package's modules, since many are imported only by name."""
    paths = [path.relative_to(folder).with_suffix("") for path in folder.rglob("*.py")]
    names = [".".join((package, *path.parts)) for path in paths]
    return [name.removesuffix(".__init__") for name in names if not name.endswith("__main__")]


def standard_library():
    names = []
    for name in sorted(sys.stdlib_module_names - set(LEFT_OUT)):
        if not name.startswith("_") and (found := find_spec(name)):
            names.append(name)
            for folder in found.submodule_search_locations or ():
                names += modules_in(Path(folder), name)
    return names


def in_place(files):
    """Return pairs that put files of installed packages where those packages look for them."""
    return [(str(file), str(file.parent.relative_to(packages))) for file in files]


def pythons_copy(library):
    """Return our Python's copy, if it has one. PyInstaller may have found this computer's."""
    copy = Path(sys.prefix, "lib", library)
    return str(copy) if copy.parent.name == "lib" and copy.is_file() else None


packages = Path(find_spec("pygame").origin).parents[1]
font_files = {fonts.HEBREW_FONT, fonts.japanese_font()}
for face in fonts.Face:
    font_files |= {face.value, fonts.arabic_font(face)}
# prismatoid adds this folder to its own path as it starts, where PyInstaller cannot follow.
speech = [file for file in (packages / "prism" / "_native").iterdir() if file.suffix != ".lib"]

analysis = Analysis(
    [str(ROOT / "main.py")],
    binaries=in_place(speech),
    datas=in_place(sorted(font_files)),
    hiddenimports=[
        *modules_in(ROOT / "game", "game"),
        *modules_in(ROOT / "scenes", "scenes"),
        *standard_library(),
        "_cffi_backend",
    ],
    excludes=LEFT_OUT,
)
binaries = [
    (name, pythons_copy(name) or source, kind)
    for name, source, kind in analysis.binaries
    if not Path(name).name.startswith(SYSTEMS_OWN)
]
# The game never draws with pygame's own font, whose licence is not in the wheel.
datas = [file for file in analysis.datas if not file[0].endswith("freesansbold.ttf")]
archive = PYZ(analysis.pure)


def program(name, console):
    details = {}
    if sys.platform == "win32":
        icon = Path(workpath, "icon.ico")
        looks.write_windows_icon(icon)
        manifest = (HERE / "windows.manifest").read_text("utf-8")
        details = {"icon": str(icon), "version": looks.windows_version(name), "manifest": manifest}
    return EXE(
        archive, analysis.scripts, name=name, console=console, exclude_binaries=True, **details
    )


programs = [program(PROGRAM, console=True)]
if sys.platform == "win32":
    programs.append(program(TITLE, console=False))
folder = Path(COLLECT(*programs, binaries, datas, name=PROGRAM).name)

if sys.platform == "linux":
    (folder / f"{PROGRAM}.png").write_bytes(looks.png_icon(256))
inside = [*analysis.scripts, *analysis.pure, *binaries, *datas]
sources = [Path(source) for _, source, kind in inside if kind != "SYMLINK" and source != "-"]
try:
    notices.gather(sources, folder / "licences")
except Refusal as refusal:
    sys.exit(str(refusal))
