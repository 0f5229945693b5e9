"""Who came where, and the sentences that say so."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.play import Match, Seat

from ..kit.text.words import names_in_a_row, say, shown_name, shown_names

MOST_LINES = 6  # of members' names, on a team's pillar


class Placing(NamedTuple):
    """How one seat did, in a round or in the match."""

    seat: Seat
    name: str  # as it is shown
    place: int  # 1 is the winner; ties share a place
    cards: int
    ghost: bool = False  # it busted, and ranks below a survivor for that
    notes: tuple[str, ...] = ()  # short lines for its pillar, such as the rounds that it has won

    @property
    def members(self) -> list[str]:
        return [shown_name(member.name) for member in self.seat.members]

    @property
    def lines(self) -> tuple[str, ...]:
        """All that its pillar says under its place: a team's people, and the notes."""
        names = self.members
        across = max(1, ceil(len(names) / MOST_LINES))
        team = (names_in_a_row(names[n : n + across]) for n in range(0, len(names), across))
        return (*team, *self.notes)


def round_placings(match: Match) -> list[Placing]:
    """Return the placings in the round that has just ended, in seat order."""
    state, names, places = match.state, shown_names(match.seats), match.state.places()
    busts_count = any(as_survivor for as_survivor, _ in map(state.standing, state.seats))
    placings = []
    for number, (seat, name, place) in enumerate(zip(match.seats, names, places, strict=True), 1):
        ghost = busts_count and number in state.out
        notes = (say("results.busted"),) if ghost else ()
        placings.append(Placing(seat, name, place, state.pile(number), ghost, notes))
    return placings


def match_placings(match: Match) -> list[Placing]:
    """Return the placings in the match so far, in seat order."""
    if match.notes.rounds == 1:
        return round_placings(match)
    names, placings = shown_names(match.seats), []
    for number, place, won, cards in sorted(match.standings()):
        seat, name = match.seats[number - 1], names[number - 1]
        placings.append(Placing(seat, name, place, cards, notes=(say("results.rounds", n=won),)))
    return placings


def placing_in_words(placing: Placing) -> str:
    place = say(f"place.n{placing.place}")
    result = say("speech.screen.placing", place=place, name=placing.name, n=placing.cards)
    return "\n".join((result, *placing.lines))


def winners_of(placings: Sequence[Placing]) -> list[Placing]:
    return [placing for placing in placings if placing.place == 1]


def upset(placings: Sequence[Placing]) -> str:
    """Explain why a smaller pile ranks above a bigger one that busted. Empty if none does."""
    ghosts = [placing for placing in placings if placing.ghost]
    if not ghosts:
        return ""
    biggest = max(ghosts, key=lambda placing: placing.cards)
    beat_it = [each for each in placings if not each.ghost and each.cards <= biggest.cards]
    if not beat_it:
        return ""
    best = min(beat_it, key=lambda placing: placing.place)
    return say("results.upset", name=best.name, other=biggest.name, cards=biggest.cards)
