"""A mistake from the review, to choose anew. Nothing here is stored or credited."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.play import Match, Record, Step
from game.play.playback import Playback
from game.rules import Move, apply, legal_moves
from game.solo.accuracy import Decision, weigh
from game.text.message import Message
from game.text.narration import hint

from ...input.intents import Intent
from ...kit.context import Context
from ...kit.text.words import say
from ...kit.widgets.buttons import Button
from ...stage.scene import Leave, Pop
from ..board import Board
from ..prompts import Prompts
from .mode import BUTTONS, Caption, Mode

SETTLING = 0.35  # real seconds, so that a double press neither chooses nor skips the verdict


class Retry(Mode):
    """Stands before each mistake in turn, takes a move, and says what the review makes of it."""

    label = "Retry"

    def __init__(self, context: Context, record: Record, mistakes: Sequence[int]) -> None:
        """`mistakes` holds the moves' numbers, counted from 1."""
        self.board = Board(context, Match(replace(record, moves=())))
        self._playback, self._mistakes = Playback(record), mistakes
        self._go_to(0)

    @property
    def choices(self) -> tuple[Move, ...]:
        """The moves stay on offer until one is chosen that is no mistake."""
        is_solved = self._decision is not None and not self._decision.cost
        return () if is_solved else legal_moves(self._playback.state)

    def handle(self, intent: Intent) -> Leave | None:
        is_button = intent.action in BUTTONS or intent.confirms
        return None if is_button and self.board.time < self._settled_at else super().handle(intent)

    def caption(self) -> Caption:
        """Ask for a move, and then give the verdict with the Hint and its reason."""
        decision = self._decision
        if decision is None:
            return Caption((Message("retry.choose"),), is_advice=True)
        _, (what, why) = hint(self._playback.state, self.board.names)
        if decision.move == decision.hint.move:
            return Caption((Message("retry.right"), why), is_advice=True)
        verdict = Message("retry.wrong" if decision.cost else "retry.as_good")
        return Caption((verdict, what, why), is_advice=True)

    def shortcuts(self) -> list[Button]:
        """Return the ways on, once the move has been seen."""
        board, zone = self.board, self.board.layout.prompts
        if self.choices or not board.idle:
            return []
        again = Button("again", zone, say("retry.title"), partial(self._go_to, self._index))
        onward = Button("next", zone, say("retry.next"), partial(self._go_to, self._index + 1))
        back = Button("back", zone, say("common.back"), Pop)
        buttons = [onward, back] if self._index + 1 < len(self._mistakes) else [back, again]
        return self.ways_on(buttons)

    def _go_to(self, index: int) -> None:
        self._index, self._settled_at = index, self.board.time + SETTLING
        self._decision: Decision | None = None
        self.board.jump(self._playback, self._mistakes[index] - 1)
        self.prompts = Prompts(self.board)

    def play(self, move: Move) -> None:
        """Point at the Hint after a mistake. Any other move is made, with the game's own card."""
        before, position = self._playback.state, self._playback.position
        self._decision = weigh(position + 1, before, move)
        self._settled_at = self.board.time + SETTLING
        if self._decision.cost:
            self.prompts.advise(self._decision.hint.move)
            self.board.cues.sound("pop")
            return
        if card := self._playback.moves[position].card:
            move = move.dealt(card)
        after, events = apply(before, move)
        self.board.show(Step(before, move, events, after))
