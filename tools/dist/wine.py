"""A Windows of our own under build/, which leaves the user's ~/.wine alone."""

import os

from . import WORK
from .needs import run

_PREFIX = WORK / "wine"
# Wine would offer to fetch .NET and a browser, add to the desktop's menu, and wait in a debugger.
_SWITCHED_OFF = "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d"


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
        ready.touch()
    return variables
