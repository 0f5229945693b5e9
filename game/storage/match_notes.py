"""Seats and match notes, to YAML and back."""

import re
import sys
from collections.abc import Mapping
from dataclasses import replace

from ..bots import BOTS
from ..play.match import ROUNDS
from ..play.record import Absence, MatchNotes, Outcome
from ..play.seats import LOOKS, OWN_BOT, Member, Seat
from ..reading.node import Node
from ..reading.wording import either
from ..rules import MAX_DECKS, MAX_PLAYERS, MIN_PLAYERS

_MOST_CARDS = 54 * MAX_DECKS
_MOST_MOVES = 1_000_000
# An id becomes a file name, and Windows keeps some names for its devices.
_ID = re.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)$)[A-Za-z0-9][A-Za-z0-9-]{0,63}")


def read_rounds(node: Node) -> int:
    """Read the `rounds` setting, which is one of the lengths that the menus offer."""
    fix = f"write {either(ROUNDS)}"
    rounds = node.whole(1, max(ROUNDS), fix)
    if rounds not in ROUNDS:
        raise node.wrong_value(fix)
    return rounds


def read_seat(node: Node, name: str | None = None) -> Seat:
    """A seat of a record takes its name from `players`; any other seat holds its own."""
    required = ("name", "look") if name is None else ("look",)
    fields = node.fields((*required, "bot", "device", "away", "face", "wears", "members"), required)
    members = fields["members"].items("[{name: Ada, look: 0}]") if "members" in fields else []
    return Seat(
        fields["name"].text() if name is None else name,
        fields["look"].whole(0, LOOKS - 1),
        fields["bot"].choice(BOTS) if "bot" in fields else None,
        fields["device"].text() if "device" in fields else None,
        "away" in fields and fields["away"].flag(),
        fields["face"].text() if "face" in fields else None,
        fields["wears"].text() if "wears" in fields else None,
        members=tuple(map(_read_member, members)),
    )


def written_seat(seat: Seat, named: bool = True) -> dict[str, object]:
    """Return a seat as a file spells it."""
    name = seat.name if named else None
    fields = {
        "name": name,
        "look": seat.look,
        "bot": seat.bot,
        "device": seat.device,
        "away": seat.away or None,
        "face": seat.face,
        "wears": seat.wears,
        "members": [_without_blanks(member._asdict()) for member in seat.members],
    }
    return _without_blanks(fields)


def read_notes(node: Node, players: tuple[str, ...]) -> MatchNotes:
    required = ("id", "rounds", "seats")
    fields = node.fields((*required, "earlier", "waiting", "absences", "stand_in_from"), required)
    if not _ID.fullmatch(fields["id"].text()):
        raise fields["id"].wrong_value("write up to 64 letters, digits and hyphens")
    # A program may begin a match of any length.
    rounds = fields["rounds"].whole(1, sys.maxsize, "write a whole number, 1 or more")
    seats = fields["seats"].items("[{look: 0}, {look: 1}]")
    if len(seats) != len(players):
        raise fields["seats"].refusal(
            f"there are {len(players)} players; give each of them one seat"
        )
    earlier = (
        fields["earlier"].items("[{piles: [9, 4], winners: [1]}]") if "earlier" in fields else []
    )
    if len(earlier) >= rounds:
        raise fields["earlier"].refusal(
            f"the match has {rounds} rounds; list only those before this one"
        )
    waiting = fields["waiting"].items("[{name: Di, look: 3}]") if "waiting" in fields else []
    if len(seats) + len(waiting) > MAX_PLAYERS:
        raise fields["waiting"].refusal(
            f"a table has {MAX_PLAYERS} seats at most; remove a latecomer"
        )
    listed = fields["absences"].items("[{seat: 1, start: 12}]") if "absences" in fields else []
    absences = [_read_absence(absence, len(seats)) for absence in listed]
    if "stand_in_from" in fields:  # format 2 noted only the first choice for a lone player
        absences.append(Absence(1, fields["stand_in_from"].whole(0, _MOST_MOVES)))
    return MatchNotes(
        fields["id"].text(),
        tuple(map(read_seat, seats, players)),
        rounds,
        tuple(_read_outcome(outcome, len(seats)) for outcome in earlier),
        tuple(map(read_seat, waiting)),
        tuple(absences),
    )


def written_notes(notes: MatchNotes) -> dict[str, object]:
    fields = {
        "id": notes.id,
        "rounds": notes.rounds,
        "seats": [written_seat(seat, named=False) for seat in notes.seats],
        "earlier": [
            {"piles": outcome.piles, "winners": outcome.winners} for outcome in notes.earlier
        ],
        "waiting": [written_seat(seat) for seat in notes.waiting],
        "absences": [_without_blanks(absence._asdict()) for absence in notes.absences],
    }
    return _without_blanks(fields)


def written_own_bots(notes: MatchNotes) -> dict[int, str]:
    """Return a record's `own_bots` key: the names of users' bots, by seat."""
    return {number: seat.own_bot for number, seat in enumerate(notes.seats, 1) if seat.own_bot}


def with_own_bots(notes: MatchNotes, node: Node) -> MatchNotes:
    """Return the notes with the names from a record's `own_bots` key. Nothing is imported."""
    seats = list(notes.seats)
    for key, name in node.pairs():
        index = name._replace(content=key).whole(1, len(seats)) - 1
        if not (seats[index].bot and OWN_BOT.fullmatch(name.text())):
            raise name.wrong_value("write MODULE:FUNCTION, for a seat that has a bot")
        seats[index] = replace(seats[index], own_bot=name.text())
    return replace(notes, seats=tuple(seats))


def _without_blanks(fields: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value not in ([], None)}


def _read_member(node: Node) -> Member:
    fields = node.fields(Member._fields, required=("name", "look"))
    device = fields["device"].text() if "device" in fields else None
    return Member(fields["name"].text(), fields["look"].whole(0, LOOKS - 1), device)


def _read_absence(node: Node, seats: int) -> Absence:
    fields = node.fields(Absence._fields, required=("seat", "start"))
    start = fields["start"].whole(0, _MOST_MOVES)
    end = fields["end"].whole(start, _MOST_MOVES) if "end" in fields else None
    return Absence(fields["seat"].whole(1, seats), start, end)


def _read_outcome(node: Node, seats: int) -> Outcome:
    fields = node.fields(("piles", "winners"), required=("piles", "winners"))
    piles = tuple(pile.whole(0, _MOST_CARDS) for pile in fields["piles"].items("[9, 4]"))
    if not MIN_PLAYERS <= len(piles) <= seats:
        raise fields["piles"].refusal("write one pile for each seat that played the round")
    winners = tuple(winner.whole(1, len(piles)) for winner in fields["winners"].items("[1]"))
    if not winners or len(set(winners)) < len(winners):
        raise fields["winners"].refusal("name each winning seat once")
    return Outcome(piles, winners)
