"""Entering letters the arcade way: up and down turn one, left and right choose which."""

from collections.abc import Sequence
from string import ascii_uppercase, digits

from pygame import Rect

from game.text.direction import has_right_to_left

from ...input.intents import DIRECTIONS, Action, Intent
from ..colours import INK, PAPER, Rgb
from ..pen import Pen
from ..rects import centred, columns, inset, rows
from ..text import language
from ..text.words import say
from .screen import stepped

INITIALS = ascii_uppercase  # digits would spell their way round the block list
ROW_HEIGHTS = (1, 2.4, 1)  # arrow, letter, arrow
ARROW_SHARE = 0.85  # of the room that an arrow has
GAPS_IN_A_LETTER = 10  # a letter is about so many gaps wide


def name_letters() -> str:
    """Return the letters for spelling a name. A language's own alphabet comes before the Latin."""
    spoken = language.current().language
    if spoken.latin:
        return f" {ascii_uppercase}{spoken.letters}{digits}-"
    return f" {spoken.letters}{ascii_uppercase}{digits}-"


class Wheel:
    """A row of letters, each of which turns through an alphabet."""

    def __init__(self, letters: Sequence[str], alphabet: str) -> None:
        self.letters = list(letters)
        self.alphabet = alphabet
        self.place = 0  # of the chosen letter
        self._typed_to_end = False  # the last letter was typed, so the place could not move on

    @property
    def text(self) -> str:
        return "".join(self.letters)

    @property
    def spoken(self) -> str:
        letter = self.letters[self.place].strip() or say("naming.space")
        return say("speech.screen.letter", n=self.place + 1, letter=letter)

    def handle(self, intent: Intent, box: Rect) -> bool:
        """Act on a direction, or a tap in `box`. Return whether the intent was one of those."""
        if intent.action in DIRECTIONS:
            across, down = DIRECTIONS[intent.action]
            if self._against_the_screen():
                across = -across
            self.place = (self.place + across) % len(self.letters)
            if down:
                self._turn(-down)
        elif intent.action is Action.TAP and box.collidepoint(intent.pos):
            self.place = (intent.pos[0] - box.x) * len(self.letters) // box.w
            if self._against_the_screen():
                self.place = len(self.letters) - 1 - self.place
            self._turn(1 if intent.pos[1] < box.centery else -1)
        else:
            return False
        self._typed_to_end = False
        return True

    def type(self, letter: str) -> None:
        """Set the chosen letter, and choose the next. Letters beyond the last place are dropped."""
        if not self._typed_to_end:
            self.letters[self.place] = letter
            self._typed_to_end = self.place == len(self.letters) - 1
            self.place = min(self.place + 1, len(self.letters) - 1)

    def erase(self) -> None:
        """Take back the letter that was typed last."""
        if not self._typed_to_end:
            self.go_to(self.place - 1)
        self.letters[self.place], self._typed_to_end = self.alphabet[0], False

    def go_to(self, place: int) -> None:
        """Choose the letter at this place, or the nearest that there is."""
        self.place, self._typed_to_end = max(0, min(place, len(self.letters) - 1)), False

    def clear(self) -> bool:
        """Blank the chosen letter and those after it. Returns whether there were any."""
        rest = self.letters[self.place :]
        self.letters[self.place :] = " " * len(rest)
        return bool("".join(rest).strip())

    def draw(self, pen: Pen, box: Rect, size: int, colour: Rgb, window: int = 0) -> None:
        """Draw the letters. With a `window`, only so many around the chosen one show."""
        shown = window or len(self.letters)
        first = min(max(0, self.place - shown + 2), len(self.letters) - shown)
        gap = box.w // (shown * GAPS_IN_A_LETTER)
        cells = columns(box, shown, gap)
        if self._against_the_screen():
            cells.reverse()
        for place, cell in enumerate(cells, first):
            above, middle, below = rows(cell, ROW_HEIGHTS)
            chosen, letter = place == self.place, self.letters[place].strip()
            pen.plate(middle, colour if chosen else None)
            pen.headline(letter, inset(middle, 1), size, INK if chosen else PAPER)
            if chosen or not window:
                side, tint = min(above.size) * ARROW_SHARE, colour if chosen else pen.style.quiet
                pen.icon("arrow", centred(above.center, side, side), tint, turn=90)
                pen.icon("arrow", centred(below.center, side, side), tint, turn=270)

    def _against_the_screen(self) -> bool:
        """Whether the letters read the other way, as Latin ones do on a mirrored screen."""
        if not self.text.strip():
            return False
        return has_right_to_left(self.text) != language.right_to_left()

    def _turn(self, by: int) -> None:
        letter = self.letters[self.place].upper()
        if len(letter) != 1 or letter not in self.alphabet:  # it was typed, in another alphabet
            letter = self.alphabet[0]
        self.letters[self.place] = stepped(self.alphabet, letter, by)
