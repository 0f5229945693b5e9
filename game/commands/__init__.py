"""The command line, and the commands that need no window."""

from collections.abc import Callable

from ..disk.places import Places
from .arguments import Arguments
from .console import require_console, results

HEADLESS = ("referee", "review", "simulate", "config", "report")


def run(arguments: Arguments, draw_logo: Callable[[str], bytes] | None = None) -> int:
    """Run a command that needs no window, and return its exit status.

    `draw_logo` turns a picture's path into a PNG for the report, which takes pygame.
    """
    # Together these are heavy, and the game itself starts without them.
    from ..settings.preferences import Preferences
    from . import config, referee, report, simulate

    require_console(str(arguments.command))
    with results():
        if arguments.command == "referee":
            return referee.run(arguments.files, arguments.config, referee.position)
        if arguments.command == "review":
            return referee.run(arguments.files, arguments.config, referee.appraisal)
        places = Places(arguments.data_dir)
        preferences = Preferences(places, arguments.config, arguments.options)
        if arguments.command == "config":
            return config.run(preferences)
        if arguments.command == "report":
            return report.run(arguments, preferences.settings.kiosk, draw_logo)
        return simulate.run(arguments, preferences.settings.rules)
    return 0  # the output was piped to a program that stopped reading, such as `head`
