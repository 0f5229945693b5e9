"""From the command line to `Arguments`. Values pass the same checks as they do in a file."""

import re
from argparse import ArgumentError
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from glob import glob
from os.path import expanduser, isfile, lexists, realpath
from pathlib import Path

from .. import __version__
from ..bots import BOTS
from ..play.seats import HUMAN, OWN_BOT
from ..reading.node import Node
from ..reading.wording import printable, suggestion
from ..refusal import Refusal
from ..rules import MAX_PLAYERS, MIN_PLAYERS
from ..settings.schema import read_value
from ..storage.records import MAX_SEED
from .console import require_console, results
from .options import COMMANDS, OPTIONS, PROGRAM, help_text, parser_of, usage

MAX_GAMES = 1_000_000_000
MAX_DISPLAYS = 64
KIOSK_SCREENS = (
    "title", "demo", "scores", "seats", "table", "results", "initials", "closing", "operator",
    "claims",
)  # fmt: skip
MAX_JOBS = 1024
MIN_SHORT_SIDE, MIN_LONG_SIDE, MAX_SIDE = 480, 640, 7680  # of --size, in pixels

# Options that set the setting of the same name.
_SETTINGS = ("--players", "--bots", "--jokers", "--speed", "--theme", "--language", "--fullscreen")


@dataclass(frozen=True, slots=True)
class Arguments:
    """A checked command line. What was not given is None, empty or 0."""

    command: str | None = None  # None opens the menu
    files: tuple[Path, ...] = ()  # the records for replay, referee or snapshot
    out: Path | None = None  # the picture that snapshot writes
    config: Path | None = None  # an extra settings file
    data_dir: Path | None = None  # one folder for all of the user's files
    seed: int | None = None  # decides the cards; None is a random one
    size: tuple[int, int] | None = None  # width and height in pixels
    display: int = 1  # the monitor, counted from 1
    screen: str = ""  # which of the KIOSK_SCREENS snapshot draws, in place of a record
    options: Mapping[str, object] = field(default_factory=dict)  # settings, by dotted key
    games: int = 0  # how many games simulate plays
    seats: tuple[str, ...] = ()  # for each seat: HUMAN, a name in BOTS, or MODULE:FUNCTION
    jobs: int | None = None  # how many processes simulate may use; None is one for each core
    json: bool = False  # simulate prints JSON in place of a table
    records: Path | None = None  # where simulate writes its games
    period: tuple[date, date] = (date.min, date.max)  # report's first and last day
    scores: bool = False  # report lists the entries in place of the days
    csv: Path | None = None  # the file in which report writes its CSV
    html: Path | None = None  # the page that report writes
    day: date | None = None  # whose deal `daily` plays; None is today


def parse(argv: Sequence[str]) -> Arguments:
    """Check the words after the program's name, and raise a `Refusal` if any is wrong.

    `--help` and `--version` print their answer and raise `SystemExit(0)`.
    """
    _exit_for_help_or_version(argv)
    words, given = _split(argv)
    command = words.pop(0) if words else None
    if command not in COMMANDS:
        typed, names = command or "", [name for name in COMMANDS if name]
        raise Refusal(f"'{printable(typed)}' is not a command; {suggestion(typed, names)}")
    _check_options(command, given)
    return Arguments(
        command,
        files=_files(command, words, given),
        out=_picture(given["--out"]) if "--out" in given else None,
        config=_path(given["--config"]) if "--config" in given else None,
        data_dir=_folder(given["--data-dir"]) if "--data-dir" in given else None,
        seed=given["--seed"].whole(0, MAX_SEED) if "--seed" in given else None,
        size=_size(given["--size"]) if "--size" in given else None,
        display=given["--display"].whole(1, MAX_DISPLAYS) if "--display" in given else 1,
        screen=given["--screen"].choice(KIOSK_SCREENS) if "--screen" in given else "",
        options=_settings(command, given),
        games=given["--games"].whole(1, MAX_GAMES) if "--games" in given else 0,
        seats=_seats(command, given) if "--seats" in given else (),
        jobs=given["--jobs"].whole(1, MAX_JOBS) if "--jobs" in given else None,
        day=_date(given["--date"]) if "--date" in given else None,
        json="--json" in given,
        records=_records(given) if "--records" in given else None,
        period=_period(given),
        scores="--scores" in given,
        csv=_report(given["--csv"], ".csv") if "--csv" in given else None,
        html=_report(given["--html"], ".html") if "--html" in given else None,
    )


def _exit_for_help_or_version(argv: Sequence[str]) -> None:
    """Answer `--help` or `--version`, even if the rest of the line is wrong."""
    words = argv[: argv.index("--")] if "--" in argv else argv
    if "--help" in words or "-h" in words or list(words[:1]) == ["help"]:
        answer = help_text(next((word for word in words if word in COMMANDS), None)).rstrip()
    elif "--version" in words:
        answer = f"{PROGRAM} {__version__}"
    else:
        return
    require_console(PROGRAM)
    with results():
        print(answer)
    raise SystemExit(0)


def _split(argv: Sequence[str]) -> tuple[list[str], dict[str, Node]]:
    """Return the plain words, and the options with their values."""
    end = argv.index("--") if "--" in argv else len(argv)  # only plain words follow it
    try:
        # One parser knows every command's options, since they may come before the command.
        values, words = parser_of(OPTIONS).parse_known_args(argv[:end])
    except ArgumentError as error:
        raise _wrong_use(str(error.argument_name)) from None
    for word in words:
        if word.startswith("-"):
            name = word.partition("=")[0]
            fix = suggestion(name, [*OPTIONS, "--no-jokers"], f"see '{PROGRAM} --help'")
            raise Refusal(f"{printable(name)}: unknown option; {fix}")
    for name, value in vars(values).items():
        if OPTIONS[name].value and not value:
            raise _wrong_use(name)
    given = {name: Node(str(value), name) for name, value in vars(values).items()}
    return [*words, *argv[end + 1 :]], given


def _wrong_use(name: str) -> Refusal:
    if name in OPTIONS and OPTIONS[name].value:
        return Refusal(f"{name}: the value is missing; write {name} {OPTIONS[name].value}")
    return Refusal(f"{name}: this option takes no value; write it alone")


def _check_options(name: str | None, given: dict[str, Node]) -> None:
    """Refuse an option that the command does not take, and the lack of one that it needs."""
    for option in given:
        if option not in COMMANDS[name].options:
            takers = [other for other in COMMANDS if other and option in COMMANDS[other].options]
            fix = f"remove it, or use it with {', '.join(takers)}"
            raise Refusal(f"{option}: this has no effect on {name or 'the menu'}; {fix}")
    for word in COMMANDS[name].usage.split():
        if word in OPTIONS and word not in given:
            raise Refusal(f"{name}: {word} is missing; write '{usage(name)}'")


def _files(name: str | None, words: list[str], given: dict[str, Node]) -> tuple[Path, ...]:
    """Return the files that follow a command. Refuses a missing one, and one too many."""
    wanted, fix = COMMANDS[name].usage, f"write '{usage(name)}'"
    if "--screen" in given and words:
        raise Refusal(f"--screen: it needs no record; remove it, or '{printable(words[0])}'")
    files, extra = [], words
    if wanted.startswith("FILE") and "--screen" not in given:
        files = [file for word in words for file in _expanded(word)]
        if not files:
            raise Refusal(f"{name}: FILE is missing; {fix}")
        extra = [] if wanted == "FILE..." else files[1:]
    if extra:
        raise Refusal(f"{name}: '{printable(extra[0])}' was not expected; {fix}")
    return tuple(_path(Node(file, str(name))) for file in files)


def _expanded(word: str) -> list[str]:
    """Return the files that `*` and `?` stand for. Windows' shells leave that to the program."""
    pattern = expanduser(word)  # noqa: PTH111
    if ("*" not in word and "?" not in word) or lexists(pattern):
        return [word]
    # A square bracket is only a part of a name on Windows.
    names = sorted(glob(pattern.replace("[", "[[]")))  # noqa: PTH207
    if not names:
        raise Refusal(
            f"{printable(word, 260)}: no file matches this; check the folder and the name"
        )
    return names


def _settings(command: str | None, given: dict[str, Node]) -> dict[str, object]:
    """Return the settings that the options set, by dotted key."""
    settings: dict[str, object] = {}
    for name, node in given.items():
        if name in _SETTINGS:
            key = name.removeprefix("--")
            if command == "kiosk" and key == "players":
                key = "kiosk.seats"
            settings[key] = read_value(key, node, Path())
    return settings


def _path(node: Node) -> Path:
    if not node.text():
        raise node.refusal("a file's name is empty; name a file")
    # pathlib's own expanduser raises on a name such as ~draft.yaml.
    return Path(expanduser(node.text()))  # noqa: PTH111


def _folder(node: Node) -> Path:
    if isfile(_path(node)):  # noqa: PTH113 (pathlib's raises on some paths)
        raise node.wrong_value("that is a file, so name a folder")
    return _path(node)


def _picture(node: Node) -> Path:
    if _path(node).suffix.lower() != ".png":
        raise node.wrong_value("the picture is a PNG, so name a file that ends in .png")
    return _path(node)


def _records(given: dict[str, Node]) -> Path:
    node = given["--records"]
    if "--config" in given and realpath(_path(given["--config"])) == realpath(_path(node)):
        raise node.wrong_value("that would overwrite the settings, so name another file")
    return _path(node)


def _report(node: Node, ending: str) -> Path:
    """Any name will do, except that of another kind of file, which the report would replace."""
    if _path(node).suffix.lower() in {".json", ".yaml", ".yml", ".csv", ".html"} - {ending}:
        raise node.wrong_value(f"that is another kind of file, so name one that ends in {ending}")
    return _path(node)


def _period(given: dict[str, Node]) -> tuple[date, date]:
    first = _date(given["--from"]) if "--from" in given else date.min
    last = _date(given["--to"]) if "--to" in given else date.max
    if last < first:
        raise given["--to"].wrong_value(f"it is before --from {first}, so swap the two")
    return first, last


def _date(node: Node) -> date:
    try:
        return date.fromisoformat(node.text().strip())
    except ValueError:
        fix = "write a day that exists, as year, month and day, such as 2026-03-14"
        raise node.wrong_value(fix) from None


def _size(node: Node) -> tuple[int, int]:
    sides = re.fullmatch(r"([0-9]{1,5}) *[xX×] *([0-9]{1,5})", node.text().strip())
    size = (int(sides[1]), int(sides[2])) if sides else (0, 0)
    if min(size) < MIN_SHORT_SIDE or not MIN_LONG_SIDE <= max(size) <= MAX_SIDE:
        smallest = f"{MIN_LONG_SIDE}x{MIN_SHORT_SIDE} or {MIN_SHORT_SIDE}x{MIN_LONG_SIDE}"
        raise node.wrong_value(
            f"write a size such as 1280x720, from {smallest} up to {MAX_SIDE} a side"
        )
    return size


def _seats(command: str | None, given: dict[str, Node]) -> tuple[str, ...]:
    node = given["--seats"]
    names = node.text().split(",")
    is_menu = command is None  # there, the option only loads the bots that a save needs
    if not is_menu and not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        what = "bots" if command == "simulate" else "seats"
        example = "steady,random" if command == "simulate" else f"{HUMAN},shark"
        count = f"{MIN_PLAYERS} to {MAX_PLAYERS} {what}"
        raise node.wrong_value(f"name {count} with commas between, such as {example}")
    for option in ("--players", "--bots"):
        if option in given and not is_menu:
            raise Refusal(f"{option}: --seats already names every seat; remove one of the two")
    known = list(BOTS) if command == "simulate" else [HUMAN, *BOTS]
    seats = tuple(_seat(node._replace(content=name), known) for name in names)
    if is_menu and not any(map(OWN_BOT.fullmatch, seats)):
        raise node.wrong_value(
            "the menu takes only your own bots; write 'play' to deal to these seats"
        )
    return seats


def _seat(node: Node, known: Sequence[str]) -> str:
    name = node.text().strip()
    module, colon, _ = name.partition(":")
    if not colon and "." not in name:
        return node.choice(known)
    if module.endswith(".py") or not OWN_BOT.fullmatch(name):
        example = "mine:careful for the function careful in mine.py, in the working directory"
        raise node.wrong_value(f"write your own bot as MODULE:FUNCTION, such as {example}")
    return name
