"""A Windows of our own under build/, which leaves the user's ~/.wine alone."""

import os

from . import WORK
from .needs import run

_PREFIX = WORK / "wine"
# Wine would offer to fetch .NET and a browser, add to the desktop's menu, and wait in a debugger.
_SWITCHED_OFF = "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d"
_SETTINGS = (
    (r"HKCU\Software\Wine\Drivers", "Graphics", "REG_SZ", "null"),  # windows need no display
    (r"HKCU\Control Panel\Desktop", "LogPixels", "REG_DWORD", "144"),  # scaled to 150%
)
# Libraries written in Rust get random numbers from this library of Windows 10, which Wine 8 lacks.
_RANDOM_LIBRARY = _PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
_RANDOM_EXPORTS = "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def environment() -> dict[str, str]:
    """Return the variables with which `wine` runs in that Windows, which is set up if need be."""
    variables = {
        **os.environ,
        "WINEPREFIX": str(_PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": _SWITCHED_OFF,
        "LC_ALL": "C.UTF-8",  # or Wine cannot name files outside ASCII
    }
    ready = _PREFIX / "ready"
    if not ready.exists():
        _PREFIX.mkdir(parents=True, exist_ok=True)
        run("Setting up Wine", "wine", "winecfg", "-v", "win10", environment=variables)
        for key, name, kind, value in _SETTINGS:
            command = ["wine", "reg", "add", key, "/v", name, "/t", kind, "/d", value, "/f"]
            run(f"Setting Wine's {name}", *command, environment=variables)
        ready.touch()
    if not _RANDOM_LIBRARY.exists():
        exports = _PREFIX / "random.def"
        exports.write_text(_RANDOM_EXPORTS)
        command = ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", _RANDOM_LIBRARY, exports]
        run("Giving Wine random numbers", *command, environment=variables)
    return variables
