"""What a phone shows of a finished round or evening. It tells nothing before the ceremony has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from ..play import Match
from ..play.seats import name_key
from ..room.evening import Standing, Title
from ..room.room import Player
from ..text.message import Message, Name
from .messages import PhoneButton, PhoneStanding, View
from .table import members_of, names_of, standing


def who_won(match: Match, names: Sequence[str], round_only: bool = False) -> Message:
    """Announce who won the match or, until it is over, the round. The big screen says it too."""
    what, number = "game" if match.notes.rounds == 1 else "match", match.notes.round
    if round_only or not match.over:
        what, seats = "round", match.state.winners()
    else:
        seats = tuple(seat for seat, place in _places(match).items() if place == 1)
    winners = [names[seat - 1] for seat in seats]
    if len(winners) == 1:
        return Message(f"results.{what}_won", name=winners[0], n=number)
    if len(winners) == 2:
        return Message(f"results.{what}_tied", name=winners[0], other=winners[1], n=number)
    return Message(f"results.{what}_tied_many", players=len(winners), n=number)


def counting(match: Match, number: int, skip: Callable[[], object] | None) -> View:
    """Return a seat's view while the winner is still a secret. `skip` hurries the ceremony."""
    view = standing(match.state, match.seats[number - 1], number, Message("results.counting"))
    if match.notes.rounds > 1:
        round_number = Message("table.round", n=match.notes.round, of=match.notes.rounds)
        view.facts += (round_number,)
    if skip:
        view.tools = (PhoneButton(_key(match, "skip"), Message("phone.skip"), skip),)
    return view


def announcing(match: Match, number: int, skip: Callable[[], object] | None) -> View:
    """Return a seat's view once the winner of the round, or of the whole match, is on show."""
    view = counting(match, number, skip)
    view.title = who_won(match, names_of(match.seats))
    if match.over and _places(match)[number] == 1:
        return replace(view, title=Message("phone.won"), note=view.title, mood="cheering")
    if not match.over and number in match.state.winners():
        view.mood = "cheering"
    return view


def summing_up(match: Match, number: int) -> View:
    view, notes, places = announcing(match, number, None), match.notes, _places(match)
    if not match.over:
        view.note = Message("results.match_so_far", n=notes.round, of=notes.rounds)
    elif notes.rounds > 1:  # the last round's pile would be taken for the match's
        view.facts, view.note = view.facts[-1:], view.note or Message("results.match_rule")
    if match.over:
        view.facts += (Message("phone.place", n=places[number], of=len(places)),)
    return replace(view, standings=_standings(match, number))


def ways_on(match: Match, ways: Mapping[str, Callable[[], object]]) -> tuple[PhoneButton, ...]:
    """Return the buttons for playing on. `ways` are by their keys under `results`."""
    return tuple(
        PhoneButton(_key(match, way), Message(f"results.{way}"), press, tone="" if index else "go")
        for index, (way, press) in enumerate(ways.items())
    )


def table_of_people(
    heading: Message, own: Player, standings: Sequence[Standing], titles: Mapping[str, Title]
) -> View:
    """Return an evening's standings as this person sees them, with any `titles` so far."""
    lines = []
    for each in standings:
        figures = [Message("evening.points", n=each.points)]
        if title := titles.get(each.name):
            figures.append(Message(f"evening.title.{title.id}.name"))
        name = Message("phone.player", name=Name(each.name))
        is_own = name_key(each.name) == name_key(own.name)
        lines.append(PhoneStanding(each.place, name, each.look, tuple(figures), is_own))
    facts = [Message("phone.place", n=line.place, of=len(lines)) for line in lines if line.is_own]
    if title := titles.get(own.name):
        key = f"evening.title.{title.id}"
        facts += [Message(f"{key}.name"), Message(f"{key}.why", n=title.figure)]
    mood = "cheering" if any(line.is_own and line.place == 1 for line in lines) else "calm"
    return View(
        heading, name=own.name, look=own.look, mood=mood, facts=tuple(facts), standings=tuple(lines)
    )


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
        team = members_of(match.seats[seat - 1])
        lines.append(PhoneStanding(places[seat], name, look, tuple(figures), seat == own, team))
    return tuple(sorted(lines, key=lambda line: line.place))


def _key(match: Match, button: str) -> str:
    return f"{match.notes.id} {match.notes.round} {button}"
