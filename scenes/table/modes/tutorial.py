"""A chapter of the lessons, on the real table."""

from pygame import Rect

from game.room.seating import bot, person
from game.rules import Move
from game.solo.lessons import CHAPTERS, Lesson
from game.text.message import Message

from ...input.intents import Intent
from ...kit.context import Context
from ...kit.text.words import in_words, say
from ...kit.widgets.buttons import Button
from ...stage.routes import ToHome, ToTable, ToTutorial
from ...stage.scene import Leave, Replace, Reset
from ..board import Board
from ..double_press import DoublePressFilter
from ..prompts import Prompts
from .mode import BUTTONS, Caption, Mode

READING_SPEED = 18  # letters a second, before a card that deals itself
DEALING_TIME = 0.15  # seconds between two cards under one caption


class Tutorial(Mode):
    """Shows a lesson's captions, and lets the learner press only what they ask for."""

    label = "Tutorial"

    def __init__(self, context: Context, chapter: int) -> None:
        self._context, self._chapter = context, chapter
        self._presses = DoublePressFilter(context.time)
        self._start(0)

    def _start(self, deal: int) -> None:
        rules, deals = CHAPTERS[self._chapter]
        learner = person([])
        self.lesson = Lesson(rules, deals[deal], [learner, bot([learner], "bull")])
        self.board = Board(self._context, self.lesson.match)
        self.prompts = Prompts(self.board)
        self.board.shown.exhibit = self.lesson.line.exhibit
        self._deal = deal
        self._caption = ""  # the one on show, which trails the lesson until its card is revealed
        self._wait = 0.0  # seconds until a card may deal itself
        self._outcomes = 0  # the board's count when the last move was made

    def handle(self, intent: Intent) -> Leave | None:
        """Take the move that is asked for. Any other press hurries the lesson."""
        if intent.action in BUTTONS:
            if not self._presses.is_open(intent.device, self.board.time, same_question=False):
                return None
            self._presses.note(intent.device, self.board.time)
            self._wait = 0
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        """Move to the next caption, and deal what deals itself once that has been read."""
        line = self.lesson.line
        # What an influence means is said while it happens, with the cards still there.
        if self.board.idle or self.board.shown.outcomes != self._outcomes:
            if self._caption != line.caption:
                self._caption = line.caption
                self._wait = len(in_words(*self.caption().sentences)) / READING_SPEED
            self._wait -= dt * self.board.speed
        if len(self.choices) == 1:
            self.prompts.advise(self.choices[0])
        is_read = self._wait <= 0 and not self.board.is_speaking
        if self.board.idle and is_read and not line.by_hand:
            self.play()
        return None

    def pause(self, device: str) -> Leave | None:
        return Reset(ToHome())

    def caption(self) -> Caption:
        you, rival = self.board.names
        key = f"tutorial.{self._caption or self.lesson.line.caption}"
        return Caption((Message(key, you=you, rival=rival),), is_advice=True)

    @property
    def choices(self) -> tuple[Move, ...]:
        return self.lesson.choices if self.board.idle else ()

    def play(self, move: Move | None = None) -> None:
        self.board.show(self.lesson.play(move))
        self._wait, self._outcomes = DEALING_TIME, self.board.shown.outcomes

    def shortcuts(self) -> list[Button]:
        """Return the ways on, once the deal is over."""
        if not (self.lesson.is_over and self.board.idle):
            return []
        if self._deal + 1 < len(CHAPTERS[self._chapter].deals):
            return self.ways_on([Button("next", Rect(), say("tutorial.next"), self._next_deal)])
        buttons = [Button("done", Rect(), say("tutorial.done"), self._start_a_game)]
        if self._chapter + 1 < len(CHAPTERS):
            buttons.append(Button("jokers", Rect(), say("tutorial.jokers"), self._next_chapter))
        return self.ways_on(buttons)

    def _next_deal(self) -> None:
        self._start(self._deal + 1)

    def _next_chapter(self) -> Leave:
        self._context.preferences.mark_seen("tutorial")
        return Replace(ToTutorial(self._chapter + 1))

    def _start_a_game(self) -> Leave:
        self._context.preferences.mark_seen("tutorial")
        return Reset(ToTable(self._context.match_against_bots(CHAPTERS[self._chapter].rules)))
