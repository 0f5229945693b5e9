"""The operator's check of a claim code."""

from pygame import KSCAN_A, KSCAN_Z

from game.storage.scores import CLAIM_LENGTH, CLAIM_LETTERS, Score

from ...input.intents import Action, Intent
from ...kit.colours import DANGER, GOLD, PAPER, SAFE
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import inset, rows
from ...kit.style import HEADING, LABEL
from ...kit.text.fonts import drawable
from ...kit.text.words import say
from ...kit.widgets.buttons import Button
from ...kit.widgets.screen import Screen
from ...stage.scene import Leave
from ..initials import draw_letters, letter_buttons
from ..visits import Visits


class Claims(Screen):
    """Takes a code, says whose score it is, and marks it as collected. It lists no codes."""

    overlay = takes_text = True

    def __init__(self, context: Context, visits: Visits) -> None:
        super().__init__(context)
        self._scores, self._typed = visits.scores, ""
        self._found: tuple[str, Score] | None = None

    def handle(self, intent: Intent) -> Leave | None:
        """Take typed letters, and pass the rest to the buttons."""
        if intent.action is Action.TYPE:
            for letter in filter(str.isalnum, intent.text.upper()):
                self._type(letter)
        elif intent.action is Action.ERASE:
            self._erase()
        elif not self._is_letter_key(intent):
            return super().handle(intent)
        return None

    def buttons(self) -> list[Button]:
        """Return the letters, or what can be done with the code that they have found."""
        style = self.context.style
        if self._found:
            key = "prize.undo" if self._found[1].collected else "prize.collect"
            mark, another = self.column(2, 64, 85)
            return [
                Button("another", another, say("prize.another"), self._clear),
                Button("collect", mark, say(key), self._mark, icon="check", colour=SAFE),
                self.back_button(self.footer(1)[0]),
            ]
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
        """Draw the letters so far, and what they stand for."""
        area = pen.style.area
        self.title(pen, say("prize.check"))
        draw_letters(pen, area(6, 15, 88, 15), self._typed.ljust(CLAIM_LENGTH), len(self._typed))
        if self._found:
            self._draw_score(pen, *self._found)
        elif len(self._typed) == CLAIM_LENGTH:
            pen.headline(say("prize.unknown"), area(5, 34, 90, 12), HEADING, DANGER)

    def _draw_score(self, pen: Pen, board: str, score: Score) -> None:
        panel = pen.style.area(8, 33, 84, 28)
        pen.plate(panel)
        whose, when, state = rows(inset(panel, pen.px(1.5)), 3)
        pen.headline(say("kiosk.scored", name=drawable(score.initials), n=score.pile), whose)
        best, day = self._scores.top_on(board, score.day), score.day.isoformat()
        if score in best:
            standing = say("prize.place", place=say(f"place.n{best.index(score) + 1}"), day=day)
        else:
            standing = say("prize.no_place", day=day)
        pen.text(standing, when, LABEL, PAPER)
        key, colour = ("prize.collected", GOLD) if score.collected else ("prize.waiting", SAFE)
        pen.headline(say(key), state, HEADING, colour)

    def _is_letter_key(self, intent: Intent) -> bool:
        """Such a key may be in a player's set, but here it also comes as a typed letter."""
        return intent.device.startswith("key") and KSCAN_A <= (intent.code or 0) <= KSCAN_Z

    def _type(self, letter: str) -> None:
        self._look_up((self._typed + letter)[:CLAIM_LENGTH])

    def _erase(self) -> None:
        self._look_up(self._typed[:-1])

    def _clear(self) -> None:
        self._look_up("")

    def _mark(self) -> None:
        if self._found:
            self._scores.mark_collected(self._typed, not self._found[1].collected)
            self._look_up(self._typed)
            self.cursor.key = "another"  # so that a double press does not undo it

    def _look_up(self, typed: str) -> None:
        self._typed, self._found = typed, self._scores.claimed_by(typed)
