"""`report`: the kiosk's log, as CSV on standard output or as one web page."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path

from ..disk.places import Places
from ..refusal import Refusal
from ..storage.visit_days import Day, read_days
from .console import complain, print_file
from .report_page import page

Row = Sequence[object]  # None is an empty cell

DAY_COLUMNS = (
    "date",
    "games",
    "visitors",
    "finished",
    "median_seconds",
    "best_score",
    "best_initials",
)
SCORE_COLUMNS = ("date", "time", "initials", "score", "board")
# What no spreadsheet takes for a formula, a number or a date: a few letters, or a board's name.
_PLAINLY_TEXT = re.compile(r"(?:[^\W\d_]|\?){0,3}|\d+ seats, [\w ,]*")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f]")


def run(
    places: Places,
    block_list: Collection[str],
    period: tuple[date, date],
    scores: bool,
    html: Path | None,
) -> int:
    """Write the report for these days, and return the exit status: 2 if a file was left out."""
    days, troubles = read_days(places, *period, block_list)
    for trouble in troubles:
        complain(trouble)
    if not days and not troubles:
        fix = "check the dates, and give the same --data-dir as the kiosk has"
        complain(f"{places.data}: no games of a kiosk were found; {fix}")
    if html:
        _write_page(html, page(days))
    elif scores:
        _print_csv(SCORE_COLUMNS, _score_rows(days))
    else:
        _print_csv(DAY_COLUMNS, map(_day_row, days))
    return 2 if troubles else 0


def as_text(text: str) -> str:
    """Return a cell that stays text in a spreadsheet. `=A1` and `1E5` get an apostrophe first."""
    if _PLAINLY_TEXT.fullmatch(text):
        return text
    return "'" + _CONTROL_CHARACTER.sub(" ", text)


def _day_row(day: Day) -> Row:
    best = (day.best.pile, as_text(day.best.initials)) if day.best else (None, None)
    return day.when, day.games, day.visitors, day.finished, day.median_seconds, *best


def _score_rows(days: list[Day]) -> Iterator[Row]:
    for day in days:
        for entry in day.entries:
            yield day.when, entry.entered, as_text(entry.initials), entry.pile, as_text(entry.board)


def _print_csv(columns: Row, rows: Iterable[Row]) -> None:
    table = io.StringIO()
    csv.writer(table).writerows([columns, *rows])
    print_file(table.getvalue(), marked=True)  # or Excel would not take it for UTF-8


def _write_page(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        fix = "name a file in a folder that you can write to"
        raise Refusal(f"{path}: cannot be written ({error.strerror}); {fix}") from error
