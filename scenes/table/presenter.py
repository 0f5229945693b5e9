"""Keeps a flow and a board in step: the board shows what the flow plays, and the flow waits."""

from game.play.flow import Cause, Flow
from game.text.message import Message
from game.text.tips import Tips

from .board import Board
from .modes.mode import Caption

ASIDE_SECONDS = 5


class Presenter:
    """Shows a flow's moves on a board, with a tip or another aside now and then."""

    def __init__(self, flow: Flow, board: Board, tips: Tips) -> None:
        self._flow, self._board, self._tips = flow, board, tips
        self._aside: Message | None = None
        self._aside_until = 0.0
        self._aside_outcome = 0  # an aside is stale once another influence or Ace has happened

    def update(self, dt: float) -> None:
        """Let the flow go on, if the board has shown everything."""
        board = self._board
        if board.time > self._aside_until or board.shown.outcomes != self._aside_outcome:
            self._aside = None
        self.catch_up()
        if board.idle and not self._aside and (tip := self._tips.take()):
            self.tell(tip)
        self._flow.update(dt, board.rate)
        self.catch_up()

    def catch_up(self) -> None:
        """Hand new moves to the board, and tell the flow when they have all been seen."""
        for step, cause in self._flow.take_moves():
            self._board.show(step)
            self._tips.watch(step)
            if cause is Cause.TIME_UP:
                self.tell(Message("table.time_up", name=self._board.names[step.before.player - 1]))
        if self._board.idle:
            self._flow.caught_up()

    def tell(self, message: Message) -> None:
        """Hold the table's second line for a while."""
        self._aside, self._aside_until = message, self._board.time + ASIDE_SECONDS
        self._aside_outcome = self._board.shown.outcomes

    def caption(self, usual: Caption) -> Caption:
        """Return the aside, unless the usual caption is urgent."""
        return Caption((self._aside,), urgent=True) if self._aside and not usual.urgent else usual

    def tags(self) -> dict[int, Message]:
        """Label the bot that is thinking."""
        flow = self._flow
        if flow.is_bots_turn and not (flow.is_showing or flow.is_forced or flow.is_over):
            return {flow.seen.player: Message("table.thinking")}
        return {}
