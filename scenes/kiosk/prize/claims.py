"""The operator's check of a claim code."""

from pygame import KSCAN_A, KSCAN_Z

from game.storage.scores import CLAIM_LENGTH, CLAIM_LETTERS

from ...input.intents import Action, Intent
from ...kit.colours import DANGER
from ...kit.pen import Pen
from ...kit.style import HEADING
from ...kit.text.words import say
from ...kit.widgets.buttons import Button
from ...stage.scene import Leave
from ..initials import draw_letters, letter_buttons
from .entry import EntryFinder


class Claims(EntryFinder):
    """Finds an entry by its code."""

    takes_text = True
    _typed = ""

    def handle(self, intent: Intent) -> Leave | None:
        # A letter's key may be in a player's set, but here it also comes as a typed letter.
        is_letter_key = intent.device.startswith("key") and KSCAN_A <= (intent.code or 0) <= KSCAN_Z
        if intent.action is Action.TYPE:
            for letter in filter(str.isalnum, intent.text.upper()):
                self._type(letter)
        elif intent.action is Action.ERASE:
            self._erase()
        elif not is_letter_key:
            return super().handle(intent)
        return None

    def buttons(self) -> list[Button]:
        if self.found:
            return self.entry_buttons(*self.found)
        style = self.context.style
        area = style.area(8, 48, 84, 36) if style.portrait else style.area(12, 52, 76, 32)
        erase, back = self.footer(2)
        return [
            *letter_buttons(CLAIM_LETTERS, area, style, 5 if style.portrait else 7, self._type),
            Button("erase", erase, say("naming.erase"), self._erase),
            self.back_button(back),
        ]

    def spoken(self, written: list[str]) -> list[str]:
        """Spell the letters so far as one line."""
        return [*(text for text in written if len(text) > 1), ", ".join(self._typed)]

    def paint(self, pen: Pen) -> None:
        area, typed = pen.style.area, self._typed
        self.title(pen, say("prize.check"))
        if self.found:
            self.draw_entry(pen, *self.found)
            return
        draw_letters(pen, area(6, 15, 88, 15), typed.ljust(CLAIM_LENGTH), len(typed))
        if len(typed) == CLAIM_LENGTH:
            pen.headline(say("prize.unknown"), area(5, 34, 90, 12), HEADING, DANGER)

    def _type(self, letter: str) -> None:
        typed = (self._typed + letter)[:CLAIM_LENGTH]
        self.show(self.visits.scores.claimed_by(typed))
        self._typed = "" if self.found else typed

    def _erase(self) -> None:
        self._typed = self._typed[:-1]
