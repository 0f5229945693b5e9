"""The report as one web page, which needs no other file, no script and no network.

It is made to be passed on, so it holds no claim code.
"""

from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from html import escape

from ..rules import Influences, Ranking
from ..storage.visit_days import Day, total
from ..storage.visits import Entry
from ..text.languages import LANGUAGES

TOP_SCORES = 10  # for each board
USUAL_COLOUR = "#7b3ff2"

_STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; color: #1c1633; background: #fff;
       max-width: 58rem; margin: 2rem auto; padding: 0 1rem }
header { display: flex; flex-wrap: wrap; gap: 1rem; align-items: center; padding-bottom: 1rem;
         justify-content: space-between; border-bottom: .4rem solid var(--brand) }
header img { max-width: 15rem; max-height: 5.5rem; border-radius: .5rem }
h1 { margin: 0 } h2 { margin-top: 2.2rem } p, caption, dt { color: #575070 }
dl { display: flex; flex-wrap: wrap; gap: .8rem }
dd { margin: 0; font-size: 2rem; font-weight: 700 }
dl div { flex: 1 1 10rem; background: #f3f3f6; border-radius: .5rem; padding: .7rem 1rem }
section { overflow-x: auto } table { border-collapse: collapse; width: 100%; margin-bottom: 1rem }
caption { text-align: left; padding: .3rem .6rem }
th, td { text-align: left; padding: .25rem .6rem; border-bottom: 1px solid #e2ddf0;
         white-space: nowrap; font-variant-numeric: tabular-nums }
td.bar { width: 100%; min-width: 6rem }
td.bar div { height: .9rem; background: var(--brand); box-shadow: inset 0 0 0 1px #0003;
             border-radius: 0 .25rem .25rem 0;
             print-color-adjust: exact }
"""


class _Bar(float):
    """A cell that shows a share of its width, from 0 to 1."""


def page(days: Sequence[Day], logo: bytes, colours: Sequence[str]) -> str:
    """Return the page, with the sponsor's logo (a PNG) and first colour if there are any."""
    style = f":root {{ --brand: {colours[0] if colours else USUAL_COLOUR} }}{_STYLE}"
    header = "<h1>Shliff Shloff kiosk report</h1>"
    if logo:
        header += f'<img alt="Logo" src="data:image/png;base64,{b64encode(logo).decode()}">'
    if days:
        first, last = days[0].when, days[-1].when
        period = f"<p>{first}</p>" if first == last else f"<p>From {first} to {last}</p>"
        body = period + _totals(days) + _by_hour(days) + _by_day(days) + _languages(days)
        body += _top_scores(days)
    else:
        body = "<p>No games were played on these days.</p>"
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>Shliff Shloff kiosk report</title>\n<style>{style}</style>\n</head>\n"
        f"<body>\n<header>{header}</header>\n{body}</body>\n</html>\n"
    )


def _totals(days: Sequence[Day]) -> str:
    visits = tuple(visit for day in days for visit in day.visits)
    whole = Day(days[0].when, sum(day.games or 0 for day in days), visits)
    figures = {
        "Woke the screen": total(day.wakes for day in days),
        "Games": whole.games,
        "Visitors": whole.visitors,
        "Games finished": whole.finished,
        "Played again": whole.played_again,
        "Used a phone": whole.phones,
        "Median visit, in seconds": whole.median_seconds,
    }
    tiles = "".join(
        f"<div><dt>{name}</dt><dd>{figure:,}</dd></div>"
        for name, figure in figures.items()
        if figure is not None
    )
    note = ""
    if unlogged := (whole.games or 0) - len(visits):
        note = f"<p>Games that were only counted, with no hour or visitors: {unlogged:,}.</p>"
    return f"<dl>{tiles}</dl>\n{note}"


def _by_hour(days: Sequence[Day]) -> str:
    games: Counter[int] = Counter()
    visitors: Counter[int] = Counter()
    for day in days:
        for visit in day.visits:
            games[visit.began.hour] += 1
            visitors[visit.began.hour] += visit.visitors
    if not games:
        return _section("Visits by hour", "<p>The hours of these games were not recorded.</p>")
    most = max(games.values())
    rows = [
        (f"{hour:02}:00", games[hour], _Bar(games[hour] / most), visitors[hour])
        for hour in range(min(games), max(games) + 1)
    ]
    return _section("Visits by hour", _table(("Hour", "Games", "", "Visitors"), rows))


def _by_day(days: Sequence[Day]) -> str:
    most = max(day.games or 1 for day in days)
    rows = []
    for day in days:
        bar = _Bar((day.games or 0) / most)
        best = (day.best.pile, day.best.initials) if day.best else (None, None)
        figures = day.visitors, day.finished, day.median_seconds
        rows.append((f"{day.when:%a} {day.when}", day.games, bar, *figures, *best))
    headings = ("Day", "Games", "", "Visitors", "Finished", "Median seconds", "Best score", "By")
    return _section("Visits by day", _table(headings, rows)) if len(days) > 1 else ""


def _languages(days: Sequence[Day]) -> str:
    visitors = sum((day.languages for day in days), Counter[str]())
    rows = []
    for code, count in visitors.most_common():
        name = LANGUAGES[code].english_name if code in LANGUAGES else code
        rows.append((name, count, _Bar(count / visitors.total())))
    return _section("Languages", _table(("Language", "Visitors", ""), rows)) if rows else ""


def _top_scores(days: Sequence[Day]) -> str:
    boards: dict[str, list[tuple[date, Entry]]] = defaultdict(list)
    for day in days:
        for entry in day.entries:
            boards[entry.board].append((day.when, entry))
    tables = []
    for board, dated in boards.items():
        best = sorted(dated, key=lambda pair: -pair[1].pile)[:TOP_SCORES]
        rows = [
            (
                place,
                entry.initials,
                entry.pile,
                when,
                entry.entered,
                "Yes" if entry.collected else "",
            )
            for place, (when, entry) in enumerate(best, 1)
        ]
        headings = "Place", "Initials", "Score", "Day", "Time", "Collected"
        tables.append(_table(headings, rows, _in_words(board)))
    return _section("Top scores", "".join(tables) or "<p>No score was entered.</p>")


def _in_words(board: str) -> str:
    """Describe a board by its stored name, and leave out the rules that are the usual ones."""
    wording = {
        "1 decks": "1 deck",
        "no jokers": "",
        "jokers": "with jokers",
        Ranking.SURVIVORS_FIRST: "",
        Ranking.MOST_CARDS: "the most cards win, even after a bust",
        " ".join(Influences()): "",
    }
    parts = board.split(", ")
    words = [wording.get(part, part) for part in parts]
    if len(suits := words[-1].split()) == len(Influences._fields):
        pairs = zip(Influences._fields, suits, strict=True)
        words[-1] = ", ".join(f"{suit} are {influence.upper()}" for suit, influence in pairs)
    return ", ".join(filter(None, words))


def _section(heading: str, content: str) -> str:
    return f"<section>\n<h2>{heading}</h2>\n{content}</section>\n"


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]], caption: str = "") -> str:
    lines = ["<table>"]
    if caption:
        lines.append(f"<caption>{escape(caption)}</caption>")
    lines.append("<tr>" + "".join(f"<th>{heading}</th>" for heading in headings) + "</tr>")
    lines += ["<tr>" + "".join(map(_cell, row)) + "</tr>" for row in rows]
    return "\n".join(lines) + "\n</table>\n"


def _cell(value: object) -> str:
    if isinstance(value, _Bar):
        return f'<td class="bar"><div style="width:{value:.1%}"></div></td>'
    return "<td></td>" if value is None else f"<td>{escape(str(value))}</td>"
