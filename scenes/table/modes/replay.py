"""A recorded game: played again, or stopped after its last move."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from game.play import Match, Record, Step
from game.play.keep_or_lose.scores import Scoreboard, verdict
from game.play.playback import Playback
from game.rules import Move, Phase, legal_moves
from game.solo.descent.tables import is_descent
from game.text.message import Message

from ...input.intents import Action, Intent
from ...kit.context import Context
from ...kit.text.words import say
from ...kit.widgets.buttons import Button
from ...kit.widgets.screen import stepped
from ...stage.routes import ToReview
from ...stage.scene import Leave, Pop, Push
from ..board import Board
from ..prompts import Prompts, pressed
from ..view.chips import lay_out
from .mode import Caption, Mode

PACES = (0.5, 1.0, 2.0, 4.0, 8.0)
BETWEEN_MOVES = 0.3  # seconds


class Replay(Mode):
    """Plays a record, with buttons to pause, step, change the speed and open the review."""

    label = "Replay"

    def __init__(self, context: Context, record: Record, paused_at: int | None = None) -> None:
        self.board = Board(context, Match(replace(record, moves=())))
        self.playback = Playback(record)
        self.playing = paused_at is None
        self._record, self._over_review = record, paused_at is not None
        self._waited = 0.0
        # Playing begins after the opening draw, which is still there for whoever steps back.
        opening = takewhile(lambda step: step.before.phase is Phase.OPENING, record.steps())
        self._first_turn = len(list(opening))
        self.board.jump(self.playback, self._first_turn if paused_at is None else paused_at)
        self._shows_guesses = context.settings.guesses and bool(record.guesses.made)
        self._scoreboard = Scoreboard(record, 0)
        self._results: dict[int, bool] | None = None  # who was right, while that is being shown
        self._latest: Step | None = None  # the move that was last sent to the board

    @property
    def is_paused(self) -> bool:
        return not self.playing and self.board.idle

    def handle(self, intent: Intent) -> Leave | None:
        """Work the buttons. Left and right also work when held, to wind through the game."""
        if intent.backs:
            return Pop()
        if intent.action in (Action.LEFT, Action.RIGHT):
            self._step(forward=intent.action is Action.RIGHT)
        elif (button := pressed(intent, self.shortcuts())) and button.press:
            return button.press()
        return None

    def update(self, dt: float) -> Leave | None:
        """Play the next move when the last has been seen."""
        if self.playing and self.board.idle and not self.board.is_speaking:
            self._waited += dt * self.board.rate
            self.playing = not self.playback.at_end
            if self.playing and (self._waited >= BETWEEN_MOVES or self.board.shown.contenders):
                self._forward()
        return None

    def follow_board(self) -> None:
        """Show the record's guesses as they were made, and pay them off with the reveal."""
        if not self._shows_guesses:
            return
        revealed, step = self.board.shown.revealed, self._latest
        if step and revealed == self.playback.position == self._scoreboard.position + 1:
            results = self._scoreboard.reveal(step)
            self._results = None if verdict(step) is None else results
        if revealed != self._scoreboard.position:  # the replay has jumped
            self._scoreboard, self._results = Scoreboard(self._record, revealed), None
        if self.board.idle:
            self._results = None
        self.board.signs.follow(self._scoreboard, self._results)

    def caption(self) -> Caption:
        """While the game itself has nothing to say, say how far the replay has got, or who won."""
        state = self.board.shown.state
        if state.phase is Phase.OVER and not is_descent(self._record):
            winner, *others = state.winners()
            key, name = "replay.tied" if others else "replay.won", self.board.names[winner - 1]
            return Caption((Message(key, name=name, n=state.pile(winner)),))
        position = Message("replay.position", n=self.playback.position, of=len(self.playback.moves))
        return super().caption() or Caption((position,))

    def shortcuts(self) -> list[Button]:
        board = self.board
        controls = (
            (Action.LEFT, say("replay.back"), partial(self._step, forward=False)),
            (Action.DRAW, say("replay.pause" if self.playing else "replay.play"), self._toggle),
            (Action.RIGHT, say("replay.forth"), partial(self._step, forward=True)),
            (Action.UP, say("common.times", n=f"{board.pace:g}"), self._faster),
            (Action.DOWN, say("review.button"), self._review),
        )
        colour, zone = board.style.palette.glow, board.layout.prompts
        buttons = [
            Button(key, zone, text, act, colour=colour, hotkey=key) for key, text, act in controls
        ]
        if is_descent(self._record):  # the review judges by piles, which decide nothing there
            buttons.pop()
        lay_out(buttons, zone, zone.centerx, board.style, board.is_touch)
        return buttons

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.playback.at_end:
            self.board.jump(self.playback, self._first_turn)

    def _review(self) -> Leave:
        return Pop() if self._over_review else Push(ToReview(self._record))

    def _faster(self) -> None:
        self.board.pace = stepped(PACES, self.board.pace, 1)

    def _step(self, forward: bool) -> None:
        self.playing = False
        if not forward:
            self.board.jump(self.playback, self.playback.position - 1)
        elif not self.playback.at_end:
            self.board.finish()
            self._forward()

    def _forward(self) -> None:
        self._latest = self.playback.forward()
        self.board.show(self._latest)
        self._waited = 0


class Still(Mode):
    """The table as the players would see it, for `snapshot`."""

    label = "Still"
    corner_icon = "pause"

    def __init__(self, context: Context, record: Record) -> None:
        self.board = Board(context, Match(record))
        self.prompts = Prompts(self.board)

    @property
    def choices(self) -> tuple[Move, ...]:
        state = self.board.shown.state
        return () if state.phase in (Phase.OPENING, Phase.SUMMON) else legal_moves(state)
