"""From the command line to `Arguments`. Values pass the same checks as they do in a file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os.path import expanduser, isfile, realpath
from pathlib import Path

from .. import __version__
from ..bots import BOTS
from ..reading.node import Node
from ..reading.wording import closest, printable, suggestion
from ..refusal import Refusal
from ..rules import MAX_PLAYERS, MIN_PLAYERS
from ..settings.schema import read_value
from ..storage.records import MAX_SEED
from .console import results
from .options import COMMANDS, OPTIONS, PROGRAM, help_text, usage

MAX_GAMES = 1_000_000_000
MIN_SHORT_SIDE, MIN_LONG_SIDE, MAX_SIDE = 480, 640, 7680

_SWITCHES = {
    "--jokers": ("jokers", True),
    "--no-jokers": ("jokers", False),
    "--fullscreen": ("fullscreen", True),
}
_SETTINGS = ("--players", "--bots", "--speed", "--theme")


@dataclass(frozen=True, slots=True)
class Arguments:
    command: str | None = None
    files: tuple[Path, ...] = ()
    out: Path | None = None
    config: Path | None = None
    data_dir: Path | None = None
    seed: int | None = None
    size: tuple[int, int] | None = None
    options: Mapping[str, object] = field(default_factory=dict)  # settings, for `Preferences`
    games: int = 0
    seats: tuple[str, ...] = ()
    json: bool = False
    records: Path | None = None


def parse(argv: Sequence[str]) -> Arguments:
    """`argv` is without the program's name. `--help` and `--version` print, and raise `SystemExit(0)`."""
    _answer_questions(argv)
    words, given = _split(argv)
    command = words.pop(0) if words else None
    if command not in COMMANDS:
        raise Refusal(
            f"'{printable(command or '')}' is not a command; {suggestion(command or '', filter(None, COMMANDS))}"
        )
    _check_shape(command, words, given)
    paths = {
        name: _path(given[name])
        for name in ("--out", "--config", "--data-dir", "--records")
        if name in given
    }
    if "--data-dir" in paths and isfile(paths["--data-dir"]):  # noqa: PTH113 (pathlib's raises on some paths)
        raise given["--data-dir"].unfit("that is a file, so name a folder")
    if "--out" in paths and paths["--out"].suffix.lower() != ".png":
        raise given["--out"].unfit("the picture is a PNG, so name a file that ends in .png")
    if {"--records", "--config"} <= paths.keys() and realpath(paths["--records"]) == realpath(
        paths["--config"]
    ):
        raise given["--records"].unfit("that would overwrite the settings, so name another file")
    return Arguments(
        command,
        files=tuple(_path(Node(word, command or "")) for word in words),
        out=paths.get("--out"),
        config=paths.get("--config"),
        data_dir=paths.get("--data-dir"),
        seed=given["--seed"].whole(0, MAX_SEED) if "--seed" in given else None,
        size=_size(given["--size"]) if "--size" in given else None,
        options=_settings(command, given),
        games=given["--games"].whole(1, MAX_GAMES) if "--games" in given else 0,
        seats=_seats(given["--seats"]) if "--seats" in given else (),
        json="--json" in given,
        records=paths.get("--records"),
    )


def _answer_questions(argv: Sequence[str]) -> None:
    """Whoever asks for help gets it, whatever else is wrong with the line."""
    words = argv[: argv.index("--")] if "--" in argv else argv
    if "--help" in words or "-h" in words or list(words[:1]) == ["help"]:
        answer = help_text(next((word for word in words if word in COMMANDS), None))
    elif "--version" in words:
        answer = f"{PROGRAM} {__version__}"
    else:
        return
    with results():
        print(answer)
    raise SystemExit(0)


def _split(argv: Sequence[str]) -> tuple[list[str], dict[str, Node]]:
    """The plain words, and the options in the order in which they last came."""
    words: list[str] = []
    given: dict[str, Node] = {}
    rest = iter(argv)
    for word in rest:
        name, equals, value = word.partition("=")
        if word == "--":
            words += rest
        elif not word.startswith("-"):
            words.append(word)
        elif name not in OPTIONS:
            meant = closest(name, OPTIONS)
            fix = f"did you mean {meant}?" if meant else f"see '{PROGRAM} --help'"
            raise Refusal(f"{printable(name)}: unknown option; {fix}")
        else:
            wanted = OPTIONS[name].value
            if wanted and not equals:
                value = next(rest, "")
            if wanted and (not value or value.startswith("--")):
                raise Refusal(f"{name}: the value is missing; write {name} {wanted}")
            if equals and not wanted:
                raise Refusal(f"{name}: this option takes no value; write it alone")
            given.pop(name, None)
            given[name] = Node(value, name)
    return words, given


def _check_shape(name: str | None, files: list[str], given: dict[str, Node]) -> None:
    command = COMMANDS[name]
    for option in given:
        if option not in command.options:
            homes = ", ".join(
                other for other, home in COMMANDS.items() if other and option in home.options
            )
            raise Refusal(
                f"{option}: this has no effect on {name or 'the menu'}; remove it, or use it with {homes}"
            )
    takes_files = command.usage.startswith("FILE")
    missing = ["FILE"] * (takes_files and not files) + [
        option for option in command.required if option not in given
    ]
    if missing:
        raise Refusal(f"{name}: {missing[0]} is missing; write '{usage(name)}'")
    if "FILE..." not in command.usage and len(files) > takes_files:
        raise Refusal(
            f"{name}: '{printable(files[takes_files])}' was not expected; write '{usage(name)}'"
        )


def _settings(command: str | None, given: dict[str, Node]) -> dict[str, object]:
    settings: dict[str, object] = {}
    for name, node in given.items():
        if name in _SWITCHES:
            settings.update([_SWITCHES[name]])
        elif name in _SETTINGS:
            key = (
                "kiosk.seats"
                if (command, name) == ("kiosk", "--players")
                else name.removeprefix("--")
            )
            settings[key] = read_value(key, node, Path())
    return settings


def _path(node: Node) -> Path:
    if not node.text():
        raise node.refusal("a file's name is empty; name a file")
    return Path(expanduser(node.text()))  # noqa: PTH111 (pathlib's raises on a name such as ~draft.yaml)


def _size(node: Node) -> tuple[int, int]:
    sides = re.fullmatch(r"([0-9]{1,5}) *[xX×] *([0-9]{1,5})", node.text().strip())
    size = (int(sides[1]), int(sides[2])) if sides else (0, 0)
    if min(size) < MIN_SHORT_SIDE or not MIN_LONG_SIDE <= max(size) <= MAX_SIDE:
        smallest = f"{MIN_LONG_SIDE}x{MIN_SHORT_SIDE} or {MIN_SHORT_SIDE}x{MIN_LONG_SIDE}"
        raise node.unfit(f"write a size such as 1280x720, from {smallest} up to {MAX_SIDE} a side")
    return size


def _seats(node: Node) -> tuple[str, ...]:
    names = node.text().split(",")
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise node.unfit(
            f"name {MIN_PLAYERS} to {MAX_PLAYERS} bots with commas between, such as steady,random"
        )
    return tuple(node._replace(content=name).choice(BOTS) for name in names)
