"""The types of value that a setting can have, each with how it is read and written."""

import re
from collections.abc import Callable, Iterable
from ipaddress import IPv4Address
from typing import Any, NamedTuple

from ..bots import CHARACTERS
from ..disk.places import ASSETS
from ..play.house_rules import read_decks
from ..play.seats import MAX_TEAMS, MIN_TEAMS
from ..reading.node import Node
from ..reading.wording import either, normalise, printable, suggestion
from ..rules import MAX_PLAYERS
from ..storage.match_notes import read_rounds
from ..text.languages import AUTO, LANGUAGES, code_of, is_po_file
from .hours import read_hours

MIN_TURN_SECONDS, MAX_TURN_SECONDS = 5, 120
FEWEST_GAMES, MOST_GAMES = 3, 9  # in an evening
MAX_PIN_DIGITS = 12
MAX_INITIALS = 3
MAX_MESSAGE = 120  # characters
MAX_LINK = 200  # bytes; a longer one makes a QR code too fine to scan from a step away
_COLOUR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")
_LINK = re.compile(r"(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?", re.IGNORECASE)

# One line for everybody, or pairs of a language's code and its line.
Lines = str | tuple[tuple[str, str], ...]


class ValueType(NamedTuple):
    """How a setting's value is read from YAML, and written so that it reads back the same."""

    read: Callable[[Node], Any]  # returns the value, or raises a Refusal that says what to write
    write: Callable[[Any], object] = lambda value: value  # returns text, a number or a list
    # Whether a value is a file's path, which then starts from the folder of the settings file.
    is_path: Callable[[Any], bool] = lambda value: False


def whole(low: int, high: int) -> ValueType:
    return ValueType(lambda node: node.whole(low, high))


def number(low: float, high: float) -> ValueType:
    """A number from `low` to `high`, which may have decimals."""
    return ValueType(lambda node: node.number(low, high))


def one_of(words: Iterable[str]) -> ValueType:
    """One of these words, or a member of this StrEnum."""
    return ValueType(lambda node: node.choice(words))


def is_map_file(theme: str) -> bool:
    """Whether the theme is the path of a Tiled map, and not a built-in theme's name."""
    return theme.lower().endswith((".tmx", ".tmj", ".json"))


def built_in_themes() -> list[str]:
    """The names of the themes that come with the game, in alphabetical order."""
    return sorted(folder.name for folder in (ASSETS / "themes").iterdir() if folder.is_dir())


def _read_theme(node: Node) -> str:
    names = {normalise(name): name for name in built_in_themes()}
    fix = f"write {either([*names.values(), 'the path of a .tmj or .tmx file'])}"
    text = node.text(fix).strip()
    if is_map_file(text):
        return text
    if normalise(text) not in names:
        raise node.wrong_value(suggestion(text, names.values(), fix))
    return names[normalise(text)]


def _read_language(node: Node) -> str:
    fix = f"write {either([AUTO, *LANGUAGES, 'the path of a .po file'])}"
    text = node.text(fix).strip()
    if is_po_file(text):
        return text
    return AUTO if node.is_word(AUTO) else _language_code(node, fix)


def _read_languages(node: Node) -> tuple[str, ...]:
    if node.is_word("none"):
        return ()
    return tuple(dict.fromkeys(map(_language_code, node.items("[en, es]"))))


def _language_code(node: Node, fix: str = f"write {either(LANGUAGES)}") -> str:
    """Read a code, a locale such as de_AT, or a language's name."""
    text = node.text(fix)
    for code, language in LANGUAGES.items():
        if node.is_word(language.name.casefold(), language.english_name.casefold()):
            return code
    if "." in text or not (found := code_of(text)):  # ru.mo or ru.yaml was meant as a file
        raise node.wrong_value(fix)
    return found


def _off_or_whole(node: Node, low: int, high: int, advice: str) -> int:
    if node.is_word("off", "no", "false", "0"):
        return 0
    return node.whole(low, high, f"{advice} from {low} to {high}")


def _read_turn_timer(node: Node) -> int:
    advice = "write off, or a number of seconds"
    return _off_or_whole(node, MIN_TURN_SECONDS, MAX_TURN_SECONDS, advice)


def _read_teams(node: Node) -> int | None:
    advice = "write auto, off, or a number of teams"
    return None if node.is_word("auto") else _off_or_whole(node, MIN_TEAMS, MAX_TEAMS, advice)


def _read_evening(node: Node) -> int:
    advice = "write 0 for one match, or a number of games"
    return _off_or_whole(node, FEWEST_GAMES, MOST_GAMES, advice)


def _read_pin(node: Node) -> str:
    if node.is_word("none", "off"):
        return ""
    pin = node.text('write digits, or "" for none').strip()
    if len(pin) > MAX_PIN_DIGITS or pin.strip("0123456789"):
        # The message does not quote the PIN, because messages end up in logs.
        raise node.refusal(f'write up to {MAX_PIN_DIGITS} digits, or "" for no PIN')
    return pin


def _read_initials(node: Node) -> tuple[str, ...]:
    entries = []
    for item in node.items("[AAA, ZZZ]"):
        initials = item.text().strip().upper()
        if not 1 <= len(initials) <= MAX_INITIALS:
            raise item.wrong_value("write up to three letters, with commas between the entries")
        entries.append(initials)
    return tuple(entries)


def _is_none(node: Node) -> bool:
    return (node.content is None and not node.tag) or node.is_word("", "none", "null", "~")


def _refuse_hashtag(node: Node, numbers_only: bool = False) -> None:
    """Refuse text that may have lost its end, as `Stand #12` does."""
    is_suspect = node.hashtag[1:].isdigit() if numbers_only else node.hashtag
    if is_suspect and not node.is_word("none"):
        problem = f"YAML takes {printable(node.hashtag)} for the start of a comment"
        raise node.refusal(f"{problem}; put the text in quotes, or a space after the #")


def _read_image(node: Node) -> str:
    if _is_none(node):
        return ""
    return node.text("write the path of a PNG, JPEG or SVG file, or none").strip()


def _read_name(node: Node) -> str:
    _refuse_hashtag(node, numbers_only=True)
    return "" if node.content is None else node.name().strip()


def _read_line(node: Node) -> str:
    _refuse_hashtag(node)
    message = "" if _is_none(node) else " ".join(node.text().split())
    if len(message) > MAX_MESSAGE:
        problem = f"{len(message)} characters are too many to read in passing"
        raise node.refusal(f"{problem}; write {MAX_MESSAGE} at most")
    return message


def _read_colours(node: Node) -> tuple[str, ...]:
    if node.is_word("none", ""):
        return ()
    example = '["#e4002b"]'
    items = [node] if node.content is None else node.items(example)
    if len(items) > 2:
        raise node.refusal(f"{len(items)} colours are too many; write one or two")
    colours = []
    for item in items:
        if item.content is None:
            problem = "the colour is missing, as YAML takes a bare # for the start of a comment"
            raise item.refusal(f"{problem}; put it in quotes, as in {example}, or write none")
        fix = f"write each colour as six hex digits in quotes, as in {example}"
        if not (found := _COLOUR.fullmatch(item.text(fix).strip().lower())):
            raise item.wrong_value(fix)
        digits = found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1])
        colours.append(f"#{digits}")
    return tuple(colours)


def _read_message(node: Node) -> Lines:
    if not isinstance(node.content, tuple):
        return _read_line(node)
    lines: dict[str, str] = {}
    for name, line in node.pairs("en: Win a hat"):
        if line.content is None:
            raise line.wrong_value("write a language and its line, in quotes if it holds a comma")
        code = _language_code(line._replace(content=name))
        if code in lines:
            raise line.refusal(f"there is a line for {code} already; remove one of the two")
        lines[code] = _read_line(line)
    return tuple(lines.items())


def _write_message(lines: Lines) -> object:
    return (lines if isinstance(lines, str) else dict(lines)) or "none"


def _read_link(node: Node) -> str:
    if _is_none(node):
        return ""
    fix = "write a web address without spaces, such as https://example.com/hat"
    link = node.text(fix).strip()
    if len(link.encode()) > MAX_LINK:
        raise node.refusal(f"the address is too long to scan; write {MAX_LINK} characters at most")
    if not (found := _LINK.fullmatch(link)):
        raise node.wrong_value(fix)
    return link if found[1] else f"https://{link}"


def _read_device_names(node: Node) -> tuple[str, ...]:
    fix = "write a joystick's name, in quotes if it holds punctuation"
    names = []
    for item in node.items('["USB Pedals"]'):
        _refuse_hashtag(item, numbers_only=True)
        name = item.text(fix).strip()
        if not name:
            raise item.wrong_value(fix)
        names.append(name)
    return tuple(names)


def _read_rivals(node: Node) -> tuple[str, ...]:
    rivals = tuple(item.choice(CHARACTERS) for item in node.items("[bull, shark]"))
    if len(rivals) >= MAX_PLAYERS:
        raise node.refusal(f"a table is too small; list {MAX_PLAYERS - 1} rivals at most")
    return rivals


def _read_address(node: Node) -> str:
    if node.is_word("auto"):
        return "auto"
    fix = "write auto, or one of this computer's addresses, such as 192.168.1.20"
    try:
        return str(IPv4Address(node.text(fix).strip()))
    except ValueError:
        raise node.wrong_value(fix) from None


NAME = ValueType(_read_name)
RIVALS = ValueType(_read_rivals)
ADDRESS = ValueType(_read_address)
FLAG = ValueType(Node.flag)
DECKS = ValueType(read_decks, write=lambda decks: decks or "auto")
ROUNDS = ValueType(read_rounds)
TEAMS = ValueType(_read_teams, write=lambda teams: "auto" if teams is None else teams or "off")
EVENING = ValueType(_read_evening)
TURN_TIMER = ValueType(_read_turn_timer)
THEME = ValueType(_read_theme, write=str, is_path=is_map_file)
LANGUAGE = ValueType(_read_language, write=str, is_path=is_po_file)
LANGUAGE_LIST = ValueType(_read_languages)
PIN = ValueType(_read_pin)
INITIALS = ValueType(_read_initials)
IMAGE = ValueType(_read_image, write=lambda path: path or "none", is_path=bool)
HOURS = ValueType(read_hours, write=str)
DEVICE_NAMES = ValueType(_read_device_names)
COLOURS = ValueType(_read_colours, write=lambda colours: colours or "none")
LINES = ValueType(_read_message, write=_write_message)
LINK = ValueType(_read_link, write=lambda link: link or "none")
