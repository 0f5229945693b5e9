"""Plays a chapter of the lessons on the real table and engine. Nothing of it is saved or counted."""

from game.play import Match, Record, Seat
from game.play.record import MatchNotes
from game.rules import Move, legal_moves

from ...input.intents import Action, Intent
from ...kit.buttons import Button, draw_button
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.seating import bot, person
from ...kit.words import say
from ...stage.routes import ToHome, ToTable, ToTutorial
from ...stage.scene import Leave, Replace, Reset
from ..board import Board
from ..narration import Note
from ..prompts import Prompts, pressed, share
from .guard import Guard
from .lessons import ANY, CHAPTERS, READ, Beat
from .source import Source

READING_SPEED = 18  # letters a second, before a card that deals itself
DEALING_TIME = 0.15


class Tutorial(Source):
    def __init__(self, context: Context, chapter: int) -> None:
        self.context, self.chapter = context, chapter
        self._guard = Guard(context.time)
        self._start(0)

    def _start(self, deal: int) -> None:
        seats: tuple[Seat, ...] = (person([]),)
        seats += (bot(seats, "bull"),)
        names = tuple(seat.name for seat in seats)
        record = Record(
            names, CHAPTERS[self.chapter].rules, first=1, match=MatchNotes("lesson", seats)
        )
        super().__init__(Board(self.context, Match(record)))
        self.prompts = Prompts(self.board, self._play)
        self._deal, self._beats = deal, list(CHAPTERS[self.chapter].deals[deal])
        self._caption, self._wait, self._fates = "", 0.0, 0

    @property
    def beat(self) -> Beat:
        return self._beats[0]

    def handle(self, intent: Intent) -> Leave | None:
        press = intent.action in (Action.DRAW, Action.LAST, Action.TAP)
        if press and not self._guard.is_open(intent.device, self.context.time, same_question=False):
            return None
        if press:
            self._guard.note(intent.device, self.context.time)
        if self._allowed():
            self.prompts.handle(intent, self.board.layout.prompts, self._allowed())
        elif (button := pressed(intent, self._onward())) and button.press:
            return button.press()
        elif press:
            self.board.hurry()
            self._wait = 0
        return None

    def update(self, dt: float) -> Leave | None:
        # What an influence means is said while it happens, with the cards still there.
        revealed = self.board.idle or self.board.shown.outcomes != self._fates
        if revealed and self._caption != self.beat.caption:
            self._caption = self.beat.caption
            self._wait = len(self.note().text) / READING_SPEED
        self._wait -= dt * self.context.settings.speed if revealed else 0
        if len(self._allowed()) == 1:
            self.prompts.advise(str(self._allowed()[0]))
        if self.board.idle and not self.beat.by_hand and self._wait <= 0:
            self._play(Move.parse(self.beat.move))
        return None

    def pause(self, device: str) -> Leave | None:
        return Reset(ToHome())

    def note(self) -> Note:
        you, rival = self.board.names
        return Note(
            say(f"tutorial.{self._caption or self.beat.caption}", you=you, rival=rival),
            True,
            alone=True,
        )

    def draw(self, pen: Pen) -> None:
        for button in self._onward():
            draw_button(
                pen,
                button,
                button.hotkey is Action.DRAW,
                self.context.key_label(None, button.hotkey or Action.DRAW),
            )
        if not self._onward():
            self.prompts.draw(
                pen, self.board.layout.prompts, self._allowed(), None, self.board.shown.actor == 1
            )

    def _allowed(self) -> tuple[Move, ...]:
        beat = self.beat
        if not (self.board.idle and beat.by_hand) or beat.move == READ:
            return ()
        return (
            legal_moves(self.board.match.state)
            if beat.move == ANY
            else (Move.parse(beat.move)._replace(card=None),)
        )

    def _play(self, move: Move) -> None:
        beat = self._beats.pop(0)
        self.board.show(self.board.match.play(move if beat.move == ANY else Move.parse(beat.move)))
        self.prompts.note_played(move)
        self._wait, self._fates = DEALING_TIME, self.board.shown.outcomes

    def _onward(self) -> list[Button]:
        if self.beat.move != READ or not self.board.idle:
            return []
        zone = self.board.layout.prompts
        if self._deal + 1 < len(CHAPTERS[self.chapter].deals):
            return [
                Button(
                    "next",
                    zone,
                    say("tutorial.next"),
                    lambda: self._start(self._deal + 1),
                    hotkey=Action.DRAW,
                )
            ]
        done = Button("done", zone, say("tutorial.done"), self._start_a_game, hotkey=Action.DRAW)
        if self.chapter + 1 == len(CHAPTERS):
            return [done]
        done.box, box = share(zone, 2, self.context.style.px(1.2))
        onward = Replace(ToTutorial(self.chapter + 1))
        return [
            done,
            Button("jokers", box, say("tutorial.jokers"), lambda: onward, hotkey=Action.LAST),
        ]

    def _start_a_game(self) -> Leave:
        self.context.preferences.mark_seen("tutorial")
        return Reset(ToTable(self.context.match_against_bots(CHAPTERS[self.chapter].rules)))
