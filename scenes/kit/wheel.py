"""Entering letters the arcade way: up and down turn one, left and right choose which."""

from string import ascii_uppercase, digits

from pygame import Rect

from ..input.intents import Action, Intent
from .colours import INK, PAPER, Rgb
from .pen import Pen
from .rects import centred, columns, inset, rows
from .screen import stepped

INITIALS = ascii_uppercase  # digits would spell their way round the block list
NAME_LETTERS = " " + ascii_uppercase + digits + "-"


class Wheel:
    def __init__(self, text: str, alphabet: str) -> None:
        self.letters = list(text)
        self.alphabet = alphabet
        self.place = 0

    @property
    def text(self) -> str:
        return "".join(self.letters)

    def handle(self, intent: Intent, box: Rect) -> bool:
        """Returns whether the intent meant anything here."""
        if intent.action in (Action.LEFT, Action.RIGHT):
            self.place = (self.place + (1 if intent.action is Action.RIGHT else -1)) % len(
                self.letters
            )
        elif intent.action in (Action.UP, Action.DOWN):
            self._turn(1 if intent.action is Action.UP else -1)
        elif intent.action is Action.TAP and box.collidepoint(intent.pos):
            self.place = (intent.pos[0] - box.x) * len(self.letters) // box.w
            self._turn(1 if intent.pos[1] < box.centery else -1)
        else:
            return False
        return True

    def clear(self) -> bool:
        """Blank the chosen letter and those after it. Returns whether there were any."""
        rest = self.text[self.place :]
        self.letters[self.place :] = " " * len(rest)
        return bool(rest.strip())

    def draw(self, pen: Pen, box: Rect, size: int, colour: Rgb, window: int = 0) -> None:
        """With a `window`, only so many letters around the chosen one show."""
        shown = window or len(self.letters)
        first = min(max(0, self.place - shown + 2), len(self.letters) - shown)
        for place, cell in enumerate(columns(box, shown, box.w // (shown * 10)), first):
            above, middle, below = rows(cell, (1, 2.4, 1))
            chosen = place == self.place
            pen.plate(middle, colour if chosen else None)
            pen.headline(
                self.letters[place].strip(), inset(middle, 1), size, INK if chosen else PAPER
            )
            if chosen or not window:
                side = min(above.size) * 0.85
                pen.icon(
                    "arrow",
                    centred(above.center, side, side),
                    colour if chosen else pen.style.quiet,
                    turn=90,
                )
                pen.icon(
                    "arrow",
                    centred(below.center, side, side),
                    colour if chosen else pen.style.quiet,
                    turn=270,
                )

    def _turn(self, by: int) -> None:
        self.letters[self.place] = stepped(self.alphabet, self.letters[self.place].upper(), by)
