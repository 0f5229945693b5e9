"""A match as far as it plays itself: the opening draw, runs of forced draws, and the bots."""

from game.play import Match
from game.rules import DRAW, Move, Phase

from ...kit.context import Context
from ...kit.words import say
from ...stage.scene import Leave
from ..board import Board
from ..narration import Note
from ..prompts import Prompts
from .source import Source
from .tips import tip_for

THINKING = {"mouse": 0.8, "bull": 0.25, "viper": 0.5, "shark": 0.6}
TIP_SECONDS = 5


class Automatic(Source):
    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(Board(context, match))
        self.match = match
        self.prompts = Prompts(self.board, self.play)
        self.waited = 0.0  # real seconds for which the table has been waiting for this move
        self.seen: set[str] = set()  # tips
        self._coming_tip: str | None = None
        self._tip, self._tip_until, self._tip_during = "", 0.0, 0

    def play(self, move: Move) -> None:
        step = self.match.play(move)
        self.board.show(step)
        self.prompts.note_played(move)
        self.waited = 0
        self._coming_tip = tip_for(step, self.seen)

    def update(self, dt: float) -> Leave | None:
        if self.context.time > self._tip_until or self.board.shown.outcomes != self._tip_during:
            self._tip = ""
        if not self.board.idle:
            return None
        if self._coming_tip and not self._tip:
            self.give_tip(self._coming_tip)
        self.waited += dt
        if self.match.state.phase is Phase.OVER:
            return self.finished()
        if self.deals_itself:
            self.play(DRAW)
        elif not self.by_bot:
            return self.wait_for_person()
        elif self.waited * self.board.cues.rate >= THINKING.get(
            self.match.seats[self.match.state.player - 1].bot or "", 0.5
        ):
            self.play(self.match.bot_move())
        return None

    @property
    def deals_itself(self) -> bool:
        """Naming a suit starts a SUMMON, and one press starts a DEATH. The rest follows by itself."""
        state = self.match.state
        return state.phase in (Phase.OPENING, Phase.SUMMON) or (
            state.phase is Phase.DEATH and bool(state.row)
        )

    @property
    def by_bot(self) -> bool:
        return self.match.seats[self.match.state.player - 1].automatic

    def give_tip(self, tip: str) -> None:
        self.seen.add(tip)
        self._coming_tip = None
        self.flash(say(f"tip.{tip}"))

    def flash(self, text: str) -> None:
        """Hold the second line for a while."""
        self._tip, self._tip_until = text, self.context.time + TIP_SECONDS
        self._tip_during = self.board.shown.outcomes

    def note(self) -> Note:
        note = super().note()
        return Note(self._tip, urgent=True) if self._tip and not note.urgent else note

    def tags(self) -> dict[int, str]:
        thinking = (
            self.board.idle and self.by_bot and not self.deals_itself and self.board.shown.actor
        )
        return {self.match.state.player: say("table.thinking")} if thinking else {}

    def wait_for_person(self) -> Leave | None:
        return None

    def finished(self) -> Leave | None:
        return None
