"""`config`: print the settings in force, as YAML that `--config` can read again."""

import sys
from os.path import isfile

from ..reading.writer import block
from ..settings.preferences import Preferences
from ..settings.schema import VALUE_TYPES, nested, values_of, write_value
from ..settings.settings import Settings
from .console import complain, print_file

# What to say about trouble with remembered.yaml, by the notice's kind.
_NOTICES = {
    "damaged": "the remembered choices were damaged, and have been set aside here",
    "damaged_in_place": "the remembered choices are damaged, and are left out; delete the file",
    "unreadable": "the file cannot be read, so its choices are left out; check its permissions",
    "locked": "another copy of the game is using the file; close it, or try again later",
    "theme": "the theme that was chosen on screen cannot be used, so it is left out",
    "newer": "a newer version of the game wrote this, so its choices are left out",
    "unwritable": "the file cannot be used; check its permissions and the free space on its disk",
}
_OTHER_NOTICE = "the file could not be used, so the remembered choices may be left out"


def run(preferences: Preferences) -> int:
    """Print the settings, and any trouble with the remembered choices. Return the exit status."""
    preferences.require_theme_file()
    # Without the mark, PowerShell's `>` would take the text for its own code page.
    is_piped_on_windows = sys.platform == "win32" and not sys.stdout.isatty()
    print_file(to_yaml(preferences.settings), marked=is_piped_on_windows)
    # The warnings come last, or they would scroll away.
    for notice in preferences.take_notices():
        complain(f"{notice.path}: {_NOTICES.get(notice.kind, _OTHER_NOTICE)}")
    kiosk = preferences.settings.kiosk
    for key, path in (("kiosk.logo", kiosk.logo), ("kiosk.card_back", kiosk.card_back)):
        if path and not isfile(path):  # noqa: PTH113 (pathlib's raises on some paths)
            complain(f"{key}: {path}: there is no such file; check the path")
    return 0


def to_yaml(settings: Settings) -> str:
    """Return the settings as YAML with no path and no PIN, so that it can go in a bug report."""
    values, notes = values_of(settings), ""
    del values["kiosk.pin"]
    if settings.kiosk.pin:
        notes += "# kiosk.pin is set, and is not shown.\n"
    for key, value in sorted(values.items()):
        if VALUE_TYPES[key].is_path(value):
            del values[key]
            notes += f"# {key} is a file, whose path is not shown.\n"
    return block(nested({key: write_value(key, values[key]) for key in sorted(values)})) + notes
