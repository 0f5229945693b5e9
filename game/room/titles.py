"""The titles with which an evening ends. Each comes with the figure that earned it."""

from collections import Counter
from typing import NamedTuple

from ..play.seats import name_key
from .evening import Evening

_DEEDS = ("right_guess", "draw", "last", "first_vote", "outvoted", "cheer", "boo")


class Title(NamedTuple):
    """What somebody is remembered for."""

    id: str  # its key under `evening.title`
    figure: int  # their own, and never 0


def titles(evening: Evening) -> dict[str, Title]:
    """Return a title for everyone who played, by name.

    Each gets what they stand out in most, and a title that is already given counts for far less.
    """
    figures = {deed: evening.deeds_of(deed) for deed in _DEEDS}
    figures |= {id_: Counter() for id_ in ("wins", "haul", "busts", "survived", "cards")}
    played = Counter[str]()
    for score in (score for game in evening.games for score in game.scores):
        key = name_key(score.name)
        played[key] += 1
        figures["wins"][key] += score.place == 1
        figures["haul"][key] = max(figures["haul"][key], score.haul)
        figures["busts" if score.busted else "survived"][key] += 1
        figures["cards"][key] += score.cards
    given, uses = dict[str, Title](), Counter[str]()

    def merit(claim: tuple[str, Title]) -> tuple[float, float]:
        id_, figure = claim[1]
        lead = figure * len(played) / figures[id_].total()
        return (figure / max(figures[id_].values())) ** 2 / 8 ** uses[id_], lead

    # Everyone has a claim, as in each game they either busted or survived.
    claims = [
        (each.name, Title(id_, by_name[name_key(each.name)]))
        for each in evening.standings()
        for id_, by_name in figures.items()
        if by_name[name_key(each.name)]
    ]
    while claims:
        name, title = max(claims, key=merit)
        given[name] = title
        uses[title.id] += 1
        claims = [claim for claim in claims if claim[0] != name]
    return given
