"""One duel of a run. It ends at once on the target, a bust or an empty bank."""

from functools import partial

from game.phones.messages import PhoneButton, View
from game.phones.reception import onlookers_view
from game.play.flow import Flow
from game.rules import Influence, Move, Phase, Suit
from game.solo.descent.hint import hint
from game.solo.descent.run import Run
from game.solo.descent.sheet import PLAYER
from game.solo.descent.tables import TABLES
from game.text.message import Message, Sentences
from game.text.tips import Tips

from ...input.intents import Action, Intent
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.text.words import in_words, say
from ...kit.widgets.buttons import Button
from ...stage.routes import ToRun, ToRunPause
from ...stage.scene import Leave, Push, Reset
from ..double_press import DoublePressFilter
from ..modes.mode import BUTTONS, Caption, Mode, keep_in_step
from ..phone_pages import PhonePages
from ..prompts import Prompts, pressed
from ..side_buttons import SideButtons
from ..view.chips import draw_chip
from .scoring import DescentBoard, without_piles

QUICK_THINKING = 60  # times as fast as a bot thinks at other tables


class Duel(Mode):
    """Plays the run's table, on any device, and then hands over to the run's next step."""

    label = "Descent"
    corner_icon = "pause"
    board: DescentBoard

    def __init__(self, context: Context, run: Run) -> None:
        self._context, self.run, store = context, run, context.descent
        player = context.dressed(context.player)
        self.match = store.match(run, player)
        context.inputs.set_seats(self.match.seats)
        self.flow = flow = Flow(self.match, latecomers=False)
        tips = Tips(context.preferences.seen, context.preferences.mark_seen)
        self.board = DescentBoard(
            context, run, self.match, tips, lambda: store.is_kept(flow.must_keep)
        )
        self.board.card_back = context.progress.of(player.name).card_back
        self.board.cues.cuts_short = True
        self.prompts = Prompts(self.board)
        self.prospects: dict[Suit, int] = {}  # what each suit would score as the last card
        self._if_drawn: Sentences = ()  # the armed suits that would score otherwise with no call
        self._prospects_at = -1
        side_buttons = SideButtons(flow, self.board, self.prompts, offers_again=False)
        self._phone_pages = PhonePages(flow, self.board, side_buttons)
        self._presses = DoublePressFilter(context.time)
        self._has_hurried = False
        is_last = run.table.number == TABLES
        goal = Message("descent.last_goal" if is_last else "descent.goal", n=run.table.target)
        self._hint: tuple[int, Sentences] = 0, (goal,)  # the position that it is for, and its words
        self._after: Run | None = None  # the run once this table is behind it

    @property
    def choices(self) -> tuple[Move, ...]:
        return () if self.board.sheet.ending else self.flow.choices

    def handle(self, intent: Intent) -> Leave | None:
        """Hurry the show, give the hint, or make a move."""
        board, seen, is_button = self.board, self.flow.seen, intent.action in BUTTONS
        in_mid_turn = seen.phase is Phase.TURN and bool(seen.row)
        if not self.choices:
            if is_button:
                board.hurry()
                self._has_hurried = True
        elif (shortcut := pressed(intent, self.shortcuts())) and shortcut.press:
            shortcut.press()
        elif is_button and not self._presses.is_open(intent.device, board.time, in_mid_turn):
            return None
        elif move := self.prompts.handle(intent, self.choices):
            self.flow.choose(PLAYER, move)
            self._presses.note(intent.device, board.time)
            self._has_hurried = False
            keep_in_step(self.flow, board)
        return None

    def update(self, dt: float) -> Leave | None:
        """Play on until the table is decided, and leave once that is on the disk."""
        board, store = self.board, self._context.descent
        if not self._after and not self._is_current(store.run):
            return Reset(ToRun())  # another copy of the game has played on
        if not board.sheet.ending:
            self.flow.update(dt, board.rate * QUICK_THINKING, hold=board.is_speaking)
            keep_in_step(self.flow, board)
            is_between_turns = self.flow.is_bots_turn or board.score.counts
            if not self.choices and (self._has_hurried or is_between_turns):
                self._presses.close(board.time)  # a press meant for the show makes no move
        elif board.idle and not board.is_speaking:
            self._after = self._after or store.finish_table(self.run, self.match)
            return Reset(ToRun()) if store.is_kept(self._after) else None
        return None

    def follow_board(self) -> None:
        """Work out what the suits would score, once the sheet and the screen agree."""
        board = self.board
        if board.idle and self._prospects_at != board.shown.position:
            self._prospects_at, self.prospects = board.shown.position, board.sheet.prospects()
            self._if_drawn = tuple(
                Message("descent.if_drawn", suit=suit, n=points)
                for suit, points in board.sheet.prospects(called=False).items()
                if points != self.prospects[suit] and suit in board.shown.links
            )

    def pause(self, device: str) -> Leave | None:
        """List the charms. A table that has been decided is about to close."""
        if self._after:
            return None
        self.flow.save()
        return Push(ToRunPause(self.board.score.charms))

    def resume(self, answer: str | None) -> None:
        self._presses.close(self.board.time)

    def caption(self) -> Caption | None:
        """Return the hint, the goal, or the usual caption with what an armed suit would score."""
        if advice := self._advice():
            return Caption(advice, is_advice=True)
        usual, is_advice = super().caption() or Caption(())
        lines = without_piles(usual)
        if self.choices:
            lines += self._if_drawn
        return Caption(lines, is_advice) if lines and not self.board.score.counts else None

    def news(self) -> list[str]:
        return [scores] if (scores := in_words(*self._scores())) else []

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Let the player's phone play. Points take the place of piles."""
        context = self._context
        if not (is_on_top and context.room.on(device)):
            return None
        if page := onlookers_view(
            context.room, device, context.player.name, context.inputs.is_used
        ):
            return page
        view = self._phone_pages.view(device, PLAYER, False, self.board.hurry, None)
        score = self.board.score
        standing = Message("descent.standing", n=score.points, of=score.target)
        view.facts = standing, Message("descent.lives", n=score.lives)
        view.note, view.news, view.cheers = self.run.table.twist.sentence, self._scores(), ()
        if self.choices:
            view.hint = self._advice()
            tool = PhoneButton(
                f"hint {self.flow.position}", Message("prompt.hint"), self._give_hint
            )
        else:
            view.moves, tool = (), PhoneButton("hurry", Message("phone.skip"), self.board.hurry)
        pause = PhoneButton("pause", Message("control.pause"), partial(self.pause, device))
        view.tools = tool, pause
        return view

    def shortcuts(self) -> list[Button]:
        if len(self.choices) < 2:
            return []
        zone = self.board.layout.prompts
        button = Button("hint", zone, say("prompt.hint"), self._give_hint, hotkey=Action.UP)
        return [self.prompts.at_side(button)]

    def draw(self, pen: Pen) -> None:
        if self.choices:
            self.prompts.draw(pen, self.choices, None)
        for button in self.shortcuts():
            draw_chip(pen, button, False, self.board.key_label(None, Action.UP))

    def _advice(self) -> Sentences:
        position, sentences = self._hint
        return sentences if position == self.flow.position else ()

    def _scores(self) -> Sentences:
        """Say what the tiles and the caption show that each suit would score."""
        if not (self.choices and self.flow.seen.row and self.prospects):
            return ()
        lines = [Message("descent.calling")]
        for suit, points in self.prospects.items():
            influence = self.flow.seen.rules.influences.of(suit)
            key = "descent.if_found" if influence is Influence.SUMMON else "descent.if_called"
            lines.append(Message(key, suit=suit, influence=influence, n=points))
        return *lines, *self._if_drawn

    def _is_current(self, run: Run | None) -> bool:
        here = self.run.id, self.run.stage, self.run.results, self.run.table
        return run is not None and (run.id, run.stage, run.results, run.table) == here

    def _give_hint(self) -> None:
        move, reason = hint(self.board.sheet)
        what = Message(f"hint.move.{move.verb}", suit=move.suit or "", name="")
        self._hint = self.flow.position, (what, reason)
        self.prompts.advise(move)
        self.board.cues.sound("pop")
