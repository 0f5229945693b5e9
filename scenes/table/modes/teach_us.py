"""One short round for practice, for everyone in the lobby, on the live table."""

from itertools import chain
from random import Random

from game.phones.messages import PhoneButton, View
from game.play import Seat
from game.play.devices import seats_of
from game.play.party.practice import Practice
from game.room import seating, teams
from game.text.message import Message, Sentences

from ...kit.context import Context
from ...stage.scene import Leave, Pop
from .live import Live
from .mode import Caption

# All in real seconds.
READING = 4.5  # for a new caption, before a card deals itself
LAST_VOTE = 50
LONGEST = 88


class TeachUs(Live):
    """Adds the lessons' captions to a stacked round, and then returns to the lobby."""

    corner_icon = "cross"
    is_practice = True

    def __init__(self, context: Context) -> None:
        self._practice = Practice(_two_sides(context))
        super().__init__(context, self._practice, None, in_kiosk=False)
        self.label = "TeachUs"
        self._seconds = 0.0
        self._lesson, self._read_at = self._practice.lesson(0), READING

    def update(self, dt: float) -> Leave | None:
        """Play on, but let each caption be read."""
        self._seconds += dt
        self._practice.is_late = self._seconds >= LAST_VOTE
        if (lesson := self._current_lesson()) != self._lesson:
            self._lesson, self._read_at = lesson, self._seconds + READING
        leave = super().update(dt)
        return Pop() if self._seconds >= LONGEST else leave

    def pause(self, device: str) -> Leave | None:
        return Pop()

    def caption(self) -> Caption:
        return Caption(self._for_everyone(), is_advice=True)

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """A phone that is not taking part keeps its page of the lobby."""
        view = super().phone_view(device, is_on_top) if seats_of(device, self.match.seats) else None
        if view and is_on_top:
            view.tools += (PhoneButton("leave", Message("phone.skip"), Pop),)
        return view

    def _current_lesson(self) -> str:
        return self._practice.lesson(self.board.shown.revealed)

    def _for_everyone(self) -> Sentences:
        return (Message(f"teach.{self._current_lesson()}"),)

    def _must_wait(self) -> bool:
        is_unread = self._seconds < self._read_at and not self.flow.choices
        return is_unread or super()._must_wait()

    def _pace(self) -> float:
        return max(1, 1 / self.board.speed)  # a slow table would run out of time

    def _finish(self) -> Leave | None:
        is_unread = self._seconds < self._read_at + READING / 2
        return None if is_unread or self.board.is_speaking else Pop()


def _two_sides(context: Context) -> list[Seat]:
    """Keep the lobby's teams together, or else deal two. Somebody who is alone faces a bot."""
    if shown := context.room.lobby_teams:
        sides = shown[0::2], shown[1::2]
        return teams.team_seats([[each.member() for each in chain(*side)] for side in sides])
    here = [each.member() for each in context.room.in_view if each.device and not each.bot]
    people = here or list(context.player.people)
    dealt = teams.deal(people, min(2, len(people)), teams.Pairs(), Random(0))
    seats = teams.team_seats(dealt)
    return seats if len(seats) == 2 else [*seats, seating.bot(seats, "mouse")]
