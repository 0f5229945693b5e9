"""The command line, and the commands that need no window."""

from ..disk.places import Places
from .arguments import Arguments
from .console import require_console, results

HEADLESS = ("referee", "review", "simulate", "config", "report")


def run(arguments: Arguments) -> int:
    """Run a command that needs no window, and return its exit status."""
    # Together these are heavy, and the game itself starts without them.
    from ..settings.preferences import Preferences
    from . import config, referee, report, review, simulate

    require_console(str(arguments.command))
    with results():
        if arguments.command == "referee":
            return referee.run(arguments.files, arguments.config)
        if arguments.command == "review":
            return review.run(arguments.files, arguments.config)
        places = Places(arguments.data_dir)
        preferences = Preferences(places, arguments.config, arguments.options)
        if arguments.command == "config":
            return config.run(preferences)
        if arguments.command == "report":
            block_list = preferences.settings.kiosk.block_list
            return report.run(
                places, block_list, arguments.period, arguments.scores, arguments.html
            )
        rules = preferences.settings.rules
        return simulate.run(
            arguments.games,
            arguments.seats,
            rules,
            arguments.seed,
            arguments.json,
            arguments.records,
            arguments.jobs,
        )
    return 0  # the output was piped to a program that stopped reading, such as `head`
