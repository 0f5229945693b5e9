"""Ways to cut short what no longer matters."""

from pygame import Rect

from game.rules import Phase
from game.rules.prospects import certain_winner

from ...input.intents import Action
from ...kit.buttons import Button
from ...kit.rects import columns
from ...kit.style import BODY
from ...kit.words import say
from ..animation.cues import CALM_ABOVE
from ..board import Board

PLAY_OUT_PACE = 6.0


class Shortcuts:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.playing_out = False  # a stand-in finishes a game that is already decided
        self.skipped = False  # the rest of the game has been played unseen

    @property
    def pace(self) -> float:
        # Someone who seats only bots has come to watch them, and is not hurried.
        left_to_bots = not self.board.people and not all(
            seat.bot for seat in self.board.match.seats
        )
        brisk = max(1, CALM_ABOVE / self.board.context.settings.speed)
        return PLAY_OUT_PACE if self.playing_out else min(2, brisk) if left_to_bots else 1

    def share(self) -> tuple[Rect | None, list[Button]]:
        """The room that is left for the prompts, and the shortcut on offer, if any."""
        zone, state = self.board.layout.prompts, self.board.shown.state
        if state.phase in (Phase.OPENING, Phase.OVER):
            return zone, []
        if self.playing_out or not self.board.people:
            return None, [
                Button(
                    "skip", zone, say("prompt.skip"), self._skip, icon="trophy", hotkey=Action.LAST
                )
            ]
        if state.phase in (Phase.TURN, Phase.DEATH) and certain_winner(state):
            prompts, box = columns(zone, (7, 3), self.board.context.style.px(1.2))
            return prompts, [
                Button(
                    "out", box, say("prompt.play_out"), self._play_out, size=BODY, hotkey=Action.UP
                )
            ]
        return zone, []

    def _play_out(self) -> None:
        self.playing_out = True

    def _skip(self) -> None:
        match, self.skipped = self.board.match, True
        while match.state.phase is not Phase.OVER:
            match.play(match.bot_move())
