"""What a phone shows of a finished round. It tells nothing before the ceremony has."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ..play import Match
from ..text.message import Message, Name
from .messages import PhoneButton, PhoneStanding, View
from .table import names_of, standing


def counting(match: Match, number: int, skip: Callable[[], object] | None) -> View:
    """Return a seat's view while the winner is still a secret. `skip` hurries the ceremony."""
    view = standing(match.state, match.seats[number - 1], number, Message("results.counting"))
    if match.notes.rounds > 1:
        round_number = Message("table.round", n=match.notes.round, of=match.notes.rounds)
        view = replace(view, facts=(*view.facts, round_number))
    if skip:
        button = PhoneButton(_key(match, "skip"), Message("phone.skip"), skip)
        view = replace(view, tools=(button,))
    return view


def announcing(match: Match, number: int, skip: Callable[[], object] | None) -> View:
    """Return a seat's view once the winner of the round, or of the whole match, is on show."""
    view, names = counting(match, number, skip), names_of(match.seats)
    if not match.over:
        winners, what = list(match.state.winners()), "round"
    else:
        winners = [seat for seat, place in _places(match).items() if place == 1]
        what = "game" if match.notes.rounds == 1 else "match"
    title = _who_won([names[seat - 1] for seat in winners], what, match.notes.round)
    if number not in winners:
        return replace(view, title=title)
    if match.over:
        return replace(view, title=Message("phone.won"), note=title, mood="cheering")
    return replace(view, title=title, mood="cheering")


def summing_up(match: Match, number: int, ways_on: Mapping[str, Callable[[], object]]) -> View:
    """Return a seat's view of the standings. `ways_on` are by their keys under `results`."""
    view, notes, places = announcing(match, number, None), match.notes, _places(match)
    if not match.over:
        view = replace(view, note=Message("results.match_so_far", n=notes.round, of=notes.rounds))
    elif notes.rounds > 1:  # the last round's pile would be taken for the match's
        view = replace(view, facts=view.facts[-1:], note=view.note or Message("results.match_rule"))
    if match.over:
        place = Message("phone.place", n=places[number], of=len(places))
        view = replace(view, facts=(*view.facts, place))
    actions = tuple(
        PhoneButton(_key(match, way), Message(f"results.{way}"), press, tone="" if index else "go")
        for index, (way, press) in enumerate(ways_on.items())
    )
    return replace(view, standings=_standings(match, number), actions=actions)


def _places(match: Match) -> dict[int, int]:
    """By seat. Only a single game ranks survivors above those who busted."""
    if match.notes.rounds == 1:
        return dict(enumerate(match.state.places(), 1))
    return {each.seat: each.place for each in sorted(match.standings())}


def _standings(match: Match, own: int) -> tuple[PhoneStanding, ...]:
    names, places, lines = names_of(match.seats), _places(match), []
    for seat, _, rounds_won, cards in sorted(match.standings()):
        figures = [Message("phone.pile", n=cards)]
        if match.notes.rounds > 1:
            figures.insert(0, Message("results.rounds", n=rounds_won))
        elif seat in match.state.out:
            figures.insert(0, Message("results.busted"))
        name, look = Message("phone.player", name=names[seat - 1]), match.seats[seat - 1].look
        members = match.seats[seat - 1].members
        figures += [Message("phone.player", name=Name(member.name)) for member in members]
        lines.append(PhoneStanding(places[seat], name, look, tuple(figures), seat == own))
    return tuple(sorted(lines, key=lambda line: line.place))


def _who_won(names: list[Name], what: str, round_number: int) -> Message:
    if len(names) == 1:
        return Message(f"results.{what}_won", name=names[0], n=round_number)
    if len(names) == 2:
        return Message(f"results.{what}_tied", name=names[0], other=names[1], n=round_number)
    return Message(f"results.{what}_tied_many", players=len(names), n=round_number)


def _key(match: Match, button: str) -> str:
    return f"{match.notes.id} {match.notes.round} {button}"
