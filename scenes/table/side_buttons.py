"""The buttons beside the moves: the hint, and the ways to cut a game short."""

from collections.abc import Callable
from functools import partial

from game.play.flow import Flow
from game.text.message import Sentences
from game.text.narration import hint

from ..input.intents import Action
from ..kit.buttons import Button
from ..kit.words import say
from .board import Board
from .prompts import Prompts
from .view.chips import lay_out


class SideButtons:
    """Offers the button that suits the moment, and remembers the hint that was asked for."""

    def __init__(self, flow: Flow, board: Board, prompts: Prompts) -> None:
        self._flow, self._board, self._prompts = flow, board, prompts
        self._hint: tuple[int, Sentences] = (-1, ())  # the position that it is for, and its words

    @property
    def advice(self) -> Sentences | None:
        """The hint's words, if one was asked for in this position."""
        position, sentences = self._hint
        return sentences if position == self._flow.position else None

    def for_seats(self, seats: list[int]) -> list[Button]:
        """Return what these seats may press besides a move: a shortcut, or else the hint."""
        flow, board, zone = self._flow, self._board, self._board.layout.prompts
        if flow.may_skip_to_end and (seats or not flow.people):
            skip = Button("skip", zone, say("prompt.skip"), flow.skip_to_end, hotkey=Action.LAST)
            if flow.guessing.enabled:  # the middle is for guessing
                return [self._prompts.at_side(skip)]
            lay_out([skip], zone, zone.centerx, board.style, board.is_touch)
            return [skip]
        press: Callable[[], None]
        if flow.may_finish_fast(seats):
            key, press = "play_out", partial(flow.finish_fast, seats)
        elif len(flow.choices) > 1 and flow.seen.player in seats:
            key, press = "hint", self._give_hint
        else:
            return []
        button = Button(key, zone, say(f"prompt.{key}"), press, hotkey=Action.UP)
        return [self._prompts.at_side(button)]

    def _give_hint(self) -> None:
        move, sentences = hint(self._flow.seen, self._board.names)
        self._hint = self._flow.position, sentences
        self._prompts.advise(move)
        self._board.cues.sound("pop")
