"""The command line, and the commands that need no window."""

from .arguments import Arguments
from .console import require_console, results

HEADLESS = ("referee", "review", "simulate", "config", "report")


def run(arguments: Arguments) -> int:
    """Run a command that needs no window, and return its exit status."""
    require_console(str(arguments.command))
    # Each command imports only what it needs, so that it starts quickly.
    with results():
        if arguments.command == "referee":
            from . import referee

            return referee.run(arguments.files, arguments.config)
        if arguments.command == "review":
            from . import review

            return review.run(arguments.files, arguments.config)

        from ..disk.places import Places
        from ..settings.preferences import Preferences

        preferences = Preferences(Places(arguments.data_dir), arguments.config, arguments.options)
        if arguments.command == "config":
            from . import config

            return config.run(preferences)

        if arguments.command == "report":
            from . import report

            places, block_list = Places(arguments.data_dir), preferences.settings.kiosk.block_list
            return report.run(
                places, block_list, arguments.period, arguments.scores, arguments.html
            )

        from . import simulate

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
