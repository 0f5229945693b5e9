"""`report`: the kiosk's log, as CSV or as one web page."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from ..disk.places import Places
from ..refusal import Refusal
from ..settings.settings import KioskSettings
from ..storage.visit_days import Day, read_days
from .arguments import Arguments
from .console import complain, print_file
from .report_page import page

Row = Sequence[object]  # None is an empty cell
LogoMaker = Callable[[str], bytes] | None  # from a picture's path to a PNG

DAY_COLUMNS = (
    "date",
    "games",
    "visitors",
    "finished",
    "median_seconds",
    "best_score",
    "best_initials",
    "woken",
    "played_again",
    "phones",
)
SCORE_COLUMNS = ("date", "time", "initials", "score", "board", "claim", "collected")
# What no spreadsheet takes for a formula, a number or a date: a few letters, a claim code,
# or a board's name.
_PLAINLY_TEXT = re.compile(r"(?:[^\W\d_]|\?){0,3}|[A-Z]{6}|\d+ seats, [\w ,]*")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f]")


def run(arguments: Arguments, kiosk: KioskSettings, draw_logo: LogoMaker) -> int:
    """Write the report, and return the exit status: 2 if a file was left out."""
    places = Places(arguments.data_dir)
    days, troubles = read_days(places, *arguments.period, kiosk.block_list)
    for trouble in troubles:
        complain(trouble)
    if not days and not troubles:
        fix = "check the dates, and give the same --data-dir as the kiosk has"
        complain(f"{places.data}: no games of a kiosk were found; {fix}")
    table = _csv(_score_rows(days) if arguments.scores else _day_rows(days))
    # Without the byte-order mark, Excel would not take the table for UTF-8.
    if arguments.csv:
        _write(arguments.csv, table, "utf-8" if table.isascii() else "utf-8-sig")
    elif not arguments.html:
        print_file(table, marked=True)
    if arguments.html:
        _write(arguments.html, page(days, _logo(kiosk.logo, draw_logo), kiosk.colours), "utf-8")
    return 2 if troubles else 0


def as_text(text: str) -> str:
    """Return a cell that stays text in a spreadsheet. `=A1` and `1E5` get an apostrophe first."""
    if _PLAINLY_TEXT.fullmatch(text):
        return text
    return "'" + _CONTROL_CHARACTER.sub(" ", text)


def _day_rows(days: list[Day]) -> Iterator[Row]:
    codes = sorted({code for day in days for code in day.languages})
    yield *DAY_COLUMNS, *(f"language_{code}" for code in codes)
    for day in days:
        best = (day.best.pile, as_text(day.best.initials)) if day.best else (None, None)
        figures = day.games, day.visitors, day.finished, day.median_seconds
        spoken = day.languages
        languages = [spoken[code] if spoken else None for code in codes]
        yield day.when, *figures, *best, day.wakes, day.played_again, day.phones, *languages


def _score_rows(days: list[Day]) -> Iterator[Row]:
    yield SCORE_COLUMNS
    for day in days:
        for entry in day.entries:
            initials, board, claim = map(as_text, (entry.initials, entry.board, entry.claim))
            collected = "yes" if entry.collected else "no"
            yield day.when, entry.entered, initials, entry.pile, board, claim, collected


def _csv(rows: Iterable[Row]) -> str:
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    return table.getvalue()


def _logo(path: str, draw_logo: LogoMaker) -> bytes:
    try:
        return draw_logo(path) if path and draw_logo else b""
    except Refusal as refusal:
        complain(f"{refusal}. The page has no logo meanwhile.")
        return b""


def _write(path: Path, text: str, encoding: str) -> None:
    try:
        path.write_bytes(text.encode(encoding, errors="backslashreplace"))
    except OSError as error:
        fix = "close it if it is open, or name a file in a folder that you can write to"
        raise Refusal(f"{path}: cannot be written ({error.strerror}); {fix}") from error
