"""Asking bots for their moves. A user's bot may be slow, missing or broken."""

from ...refusal import Refusal
from ...rules import Move, State
from ..match import Match
from .own_bots import BotProcess, StillThinking

# Seconds that a bot seems to think, at normal speed. It is part of its character.
THINKING = {"mouse": 0.8, "bull": 0.25, "viper": 0.5, "shark": 0.6}
USUAL_THINKING = 0.5


class BotTurns:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.failures: dict[str, str] = {}  # what went wrong, by the name of a user's bot

    @property
    def thinking_time(self) -> float:
        """The seconds that the acting bot seems to think."""
        seat = self._match.seats[self._match.state.player - 1]
        return THINKING.get(seat.bot or "", USUAL_THINKING)

    def missing(self, state: State) -> int | None:
        """Return the first seat still in play whose user's bot is not loaded, or has failed."""
        for number, seat in enumerate(self._match.seats, 1):
            is_missing = seat.own_bot and seat.own_bot not in self._match.own_bots
            if is_missing and number not in state.out:
                return number
        return None

    def move(self, seconds: float) -> Move | None:
        """Let the acting bot think for so long, and return its move if it has one."""
        match = self._match
        name = match.seats[match.state.player - 1].own_bot or ""
        if name and name not in match.own_bots:
            return None
        try:
            if isinstance(bot := match.own_bots.get(name), BotProcess):
                bot.think(seconds)
            return match.bot_move()
        except StillThinking:
            return None
        except Refusal as failure:
            self.failures[name] = str(failure)
            del match.own_bots[name]
            return None
