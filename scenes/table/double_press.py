"""One press is one move."""

from collections.abc import Iterable

from game.text.message import Message

from ..input.intents import Action, Intent
from .board import Board

DOUBLE_PRESS = 0.35  # real seconds, whatever the speed
LATE_VOTE = 1.2  # real seconds after a team has acted, in which a slow member is still voting
DRUMMING = 0.8  # real seconds: a button that is pressed again sooner is still hurrying the bots
NOTICING = 0.6  # real seconds that someone who has hurried the bots needs to see their turn
LET_GO = Message("again.let_go")


class DoublePressFilter:
    """Keeps the second half of a double press from answering a question not yet seen."""

    def __init__(self, now: float) -> None:
        self._closed = now
        self._pressed: dict[str, float] = {}
        self._late_until: dict[str, float] = {}

    def close(self, now: float) -> None:
        """For every device, as after a change of scene."""
        self._closed = now

    def expect_late_votes(self, devices: Iterable[str], now: float) -> None:
        """A team has acted without these devices, whose votes may be on their way."""
        self._late_until |= dict.fromkeys(devices, now + LATE_VOTE)

    def is_late(self, device: str, now: float) -> bool:
        return now < self._late_until.get(device, 0)

    def note(self, device: str, now: float) -> None:
        self._pressed[device] = now

    def is_open(self, device: str, now: float, same_question: bool) -> bool:
        latest = self._closed
        if not same_question:
            latest = max(latest, self._pressed.get(device, latest))
        return now >= latest + DOUBLE_PRESS and not self.is_late(device, now)


class HurryFilter:
    """Keeps the presses that hurry the bots from running on into a move."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._hurried: dict[str, dict[Action, float]] = {}  # when each device last did, by button
        self._bots_played = float("-inf")

    def note_bots_turn(self) -> None:
        self._bots_played = self._board.time

    def note(self, intent: Intent) -> None:
        """Say that this press was meant to hurry."""
        self._hurried.setdefault(intent.device, {})[intent.action] = self._board.time

    def forget(self, device: str) -> None:
        """Say that this device has made a move, and so has stopped hurrying."""
        self._hurried.pop(device, None)

    def drums_on(self, intent: Intent) -> bool:
        """Return whether this press goes on from one that hurried. If so, the next may too."""
        last = self._hurried.get(intent.device, {}).get(intent.action)
        if last is None or self._board.time >= last + DRUMMING:
            return False
        self.note(intent)
        return True

    def swallows(self, intent: Intent, is_choice: bool) -> bool:
        """Return whether a press in a person's own turn was meant for the bots.

        Drumming may make a move that is the only one, but it never makes a choice.
        """
        has_hurried = intent.device in self._hurried
        if self._board.time < self._bots_played + (NOTICING if has_hurried else DOUBLE_PRESS):
            if has_hurried:
                self.note(intent)
            return True
        if self.drums_on(intent) and is_choice:
            self._board.tell(LET_GO, DRUMMING)
            self._board.cues.sound("deny")  # each press silences the voice
            return True
        return False
