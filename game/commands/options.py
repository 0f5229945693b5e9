"""The commands, their options, and their `argparse` parsers."""

from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, HelpFormatter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

PROGRAM = "shliff-shloff"


class Option(NamedTuple):
    value: str  # what the help calls its value; empty for a switch
    help: str


class Command(NamedTuple):
    """A command, and what may follow it on the command line."""

    help: str
    options: tuple[str, ...]  # all that it accepts
    usage: str = ""  # what must follow its name: FILE or FILE..., and the options that it needs


OPTIONS = {
    "--games": Option("N", "how many games to play"),
    "--seats": Option("BOT,BOT,...", "each seat: a bot, your own as MODULE:FUNCTION, or human"),
    "--jobs": Option("N", "processes that share a long run; one for each core if not given"),
    "--json": Option("", "print the results as JSON"),
    "--records": Option("FILE", "also write every game to this file, as a record"),
    "--from": Option("DATE", "the first day, such as 2026-03-14"),
    "--to": Option("DATE", "the last day"),
    "--scores": Option("", "one row for each high-score entry, instead of each day"),
    "--csv": Option("FILE", "write the CSV to a file, instead of printing it"),
    "--html": Option("FILE", "write one web page, instead of printing CSV"),
    "--out": Option("PNG", "the picture to write"),
    "--date": Option("YYYY-MM-DD", "which day's deal; today's if you leave it out"),
    "--screen": Option("NAME", "in place of a record, a screen of the kiosk, such as title"),
    "--players": Option("N", "seats at the table, 2 to 12"),
    "--bots": Option("N", "how many of the seats, counted from the last, are bots"),
    "--jokers": Option("", "play with or without jokers"),
    "--seed": Option("N", "the same seed and the same moves give the same game"),
    "--speed": Option("X", "speed of the animations, 0.25 to 100"),
    "--theme": Option("NAME|FILE.tmx", "a built-in table, or a Tiled map"),
    "--language": Option("CODE|FILE.po", "such as es or ja, or a translation to try"),
    "--size": Option("WxH", "size in pixels, such as 1280x720"),
    "--fullscreen": Option("", "fill the screen"),
    "--display": Option("N", "which monitor, from 1"),
    "--config": Option("FILE", "settings that win over your own and the remembered ones"),
    "--data-dir": Option("DIR", "keep settings, saves, statistics and logs in this folder"),
    "--help": Option("", "show this help"),
    "--version": Option("", "show the version"),
}

_ALWAYS = ("--config", "--data-dir", "--help", "--version")
_TABLE = ("--players", "--bots", "--jokers")
_PICTURE = ("--seed", "--speed", "--theme", "--language", "--size")
_WINDOW = (*_PICTURE, "--fullscreen", "--display", *_ALWAYS)

# The key None is the program run with no command.
COMMANDS: dict[str | None, Command] = {
    None: Command(
        "An arcade push-your-luck card game. With no command, it opens at its menu.",
        (*_TABLE, "--seats", *_WINDOW),
    ),
    "play": Command("Skip the menu and deal at once.", (*_TABLE, "--seats", *_WINDOW)),
    "daily": Command(
        "Deal the day's game, which is the same for everyone.",
        ("--date", *(option for option in _WINDOW if option != "--seed")),
    ),
    "descent": Command("Go on with your run of the Descent, or start one.", _WINDOW),
    "party": Command(
        "Open the lobby with phones switched on, and print their address.", (*_TABLE, *_WINDOW)
    ),
    "kiosk": Command(
        "Run unattended: attract mode, locked down.", ("--players", "--jokers", *_WINDOW)
    ),
    "replay": Command("Show a recorded game on the table.", _WINDOW, "FILE"),
    "referee": Command("Check records, and print one JSON line for each.", _ALWAYS, "FILE..."),
    "review": Command("Print the chances, luck and accuracy in each record.", _ALWAYS, "FILE..."),
    "simulate": Command(
        "Play bots against each other.",
        ("--games", "--seats", "--jobs", "--json", "--records", "--jokers", "--seed", *_ALWAYS),
        "--games N --seats BOT,BOT,...",
    ),
    "report": Command(
        "Print the kiosk's visits and scores as CSV, or write them as a web page.",
        ("--from", "--to", "--scores", "--csv", "--html", *_ALWAYS),
    ),
    "config": Command(
        "Print the settings in force, as YAML.",
        (*_TABLE, "--speed", "--theme", "--language", "--fullscreen", *_ALWAYS),
    ),
    "snapshot": Command(
        "Draw the table as it is after a record's last move, or a screen of the kiosk.",
        ("--out", "--screen", *_PICTURE, *_ALWAYS),
        "FILE --out PNG",
    ),
}


def usage(name: str | None) -> str:
    parts = (PROGRAM, name or "[COMMAND]", COMMANDS[name].usage, "[OPTIONS]")
    return " ".join(part for part in parts if part)


def parser_of(options: Iterable[str]) -> ArgumentParser:
    """Return a parser that collects these options as text, and raises `ArgumentError`."""
    parser = ArgumentParser(
        PROGRAM,
        formatter_class=partial(HelpFormatter, max_help_position=30),
        argument_default=SUPPRESS,
        add_help=False,
        allow_abbrev=False,  # a later option could change what an abbreviation means
        exit_on_error=False,
    )
    for name in options:
        value, description = OPTIONS[name]
        if value:
            parser.add_argument(name, dest=name, metavar=value, help=description)
        else:
            action = BooleanOptionalAction if name == "--jokers" else "store_true"
            parser.add_argument(name, dest=name, action=action, default=SUPPRESS, help=description)
    return parser


def help_text(name: str | None) -> str:
    """Return what `--help` prints for a command, or for the whole program if `name` is None."""
    parser = parser_of(COMMANDS[name].options)
    parser.usage, parser.description = usage(name), COMMANDS[name].help
    if name is None:
        more = "Add --help to one for its options."
        listing = parser.add_subparsers(title="commands", metavar="COMMAND", help=more)
        for other, command in COMMANDS.items():
            if other:
                listing.add_parser(other, help=command.help)
    return parser.format_help()
