"""Who is at the table, who is away or has come late, and the ways to a seat."""

from game.play import Seat
from game.play.devices import POINTER, seats_of
from game.play.flow import Flow
from game.room import playing
from game.text.message import Message, Name

from ..input.intents import Action, Intent
from ..kit.context import Context
from .board import Board


class Attendance:
    def __init__(self, context: Context, flow: Flow, board: Board, in_kiosk: bool) -> None:
        self._context, self._flow, self._board = context, flow, board
        self._match, self._in_kiosk = flow.match, in_kiosk
        self._announced = list(self._seats_by_name())  # who the table knows to be here

    def update(self) -> None:
        """Seat people as the room has them, and tell the flow whose device has gone."""
        context, room, match = self._context, self._context.room, self._match
        playing.follow(room, match)
        context.inputs.set_seats(match.seats)
        gone, absent = [], set()
        for number, seat in enumerate(match.seats, 1):
            for device in (person.device for person in seat.people if person.device):
                if not context.phones.is_on and context.phones.knows(device):
                    context.switch_phones_on()  # the match has been continued
                if room.is_present(device):
                    if seat.away and device in context.phones.lines and not self._in_kiosk:
                        playing.take_back(room, match, number, device)
                elif seat.members:  # a team plays on without it
                    absent.add(device)
                else:
                    gone.append(number)
        self._flow.clock.unplugged = gone
        self._flow.absent = absent
        if not self._board.aside:
            self._announce_a_change()

    def greet(self, intent: Intent) -> None:
        """A device with no seat asks for one with button 1, and withdraws with button 2."""
        board, room, match = self._board, self._context.room, self._match
        waiting = [seat for seat in match.notes.waiting if seat.device == intent.device]
        if not self._flow.latecomers:
            board.tell(Message("kiosk.in_progress"))
        elif intent.action is Action.LAST and waiting:
            playing.stop_waiting(room, match, waiting[0])
            board.cues.sound("leave")
            self._announce_a_change()
        elif intent.action is Action.DRAW and not waiting and match.has_room and not room.is_full:
            name = playing.admit(room, match, intent.device).name
            board.cues.sound("join")
            self._announce_a_change()
            if not seats_of(intent.device, match.seats):
                key = board.key_label(intent.device, Action.LAST)
                board.tell(Message("table.latecomer", name=Name(name), key=key))

    def returning(self, intent: Intent, own: list[int]) -> int | None:
        """Return the seat that this press takes back from its stand-in, if any."""
        away = [number for number in own if self._match.seats[number - 1].away]
        if intent.action is Action.DRAW and away and away == own:
            return away[0]
        if intent.action is Action.TAP:
            places = self._board.layout.seats
            return next((n for n in away if places[n - 1].cell.collidepoint(intent.pos)), None)
        return None

    def tags(self) -> dict[int, Message]:
        """Label each seat that a stand-in plays with the way to take it back."""
        return {
            number: self._way_back(self._board.device_of(number) or self._context.inputs.latest)
            for number, seat in enumerate(self._match.seats, 1)
            if seat.away and number not in self._board.shown.out
        }

    def _seats_by_name(self) -> dict[str, Seat]:
        seats = self._match.seats + self._match.notes.waiting
        return {person.name: seat for seat in seats for person in seat.people}

    def _announce_a_change(self) -> None:
        here = self._seats_by_name()
        if came := [name for name in here if name not in self._announced]:
            name, seat = Name(came[0]), here[came[0]]
            key = "lobby.teams.joined" if seat.members else "table.added"
            self._announced.append(came[0])
            self._board.tell(Message(key, name=name, team=Name(seat.name)))
        elif went := [name for name in self._announced if name not in here]:
            self._announced.remove(went[0])
            self._board.tell(Message("table.left", name=Name(went[0])))

    def _way_back(self, device: str) -> Message:
        if device == POINTER:
            return Message("table.away_tap")
        # Where a friend is still playing on the device, Draw is theirs.
        seats = self._match.seats
        is_free = all(seats[n - 1].away for n in seats_of(device, seats))
        key = self._board.key_label(device, Action.DRAW if is_free else Action.PAUSE)
        return Message("table.away", key=key)
