"""The operator finds a high score, by its claim code or in a list, to collect or strike it."""

from datetime import timedelta
from functools import partial

from pygame import KSCAN_A, KSCAN_Z

from game.storage.scores import (
    BOARD_SIZE,
    CLAIM_LENGTH,
    CLAIM_LETTERS,
    NO_INITIALS,
    STRUCK,
    Score,
    board_key,
)

from ...input.intents import Action, Intent
from ...kit.colours import DANGER, GOLD, PAPER, SAFE, Rgb
from ...kit.pen import Pen
from ...kit.rects import grid, inset, rows
from ...kit.style import HEADING, LABEL, TITLE
from ...kit.text.fonts import drawable
from ...kit.text.words import say
from ...kit.widgets.buttons import Button
from ...kit.widgets.screen import stepped
from ...stage.scene import Leave
from ..initials import draw_letters, letter_buttons
from ..panel import Panel

LISTS = ("today", "yesterday", "all_time")


class EntryFinder(Panel):
    """A subclass lets the operator find an entry. This shows it, to be collected or struck."""

    found: tuple[str, Score] | None = None  # its board's key, and the score

    def show(self, found: tuple[str, Score] | None) -> None:
        """Show this entry or, with None, go back to looking for one."""
        self.found, self.asked = found, ""
        if found:
            self.cursor.key = "back"  # so that a double press changes nothing

    def back(self) -> Leave | None:
        if self.found is None:
            return super().back()
        self.show(None)
        self.cursor.key = ""
        return None

    def entry_buttons(self, board: str, score: Score) -> list[Button]:
        def change(new: Score) -> None:
            self.visits.replace(board, score, new)
            self.show((board, new))

        collect, strike = self.column(2, 64, 85)
        toggled = score._replace(collected=not score.collected)
        struck = score._replace(initials=STRUCK)
        buttons = [self.back_button(self.footer(1)[0])]
        if score.claim:
            mark = Button("collect", collect, say("prize.undo"), lambda: change(toggled))
            if not score.collected:
                mark.label, mark.icon, mark.colour = say("prize.collect"), "check", SAFE
            buttons.append(mark)
        if score.initials != STRUCK:
            buttons.append(self.confirmed("strike", strike, "cross", lambda: change(struck)))
        return buttons

    def draw_entry(self, pen: Pen, board: str, score: Score) -> None:
        """Draw its place largest, as that decides whether there is a prize."""
        panel = pen.style.area(8, 15, 84, 46)
        pen.plate(panel)
        standing, whose, when, state = rows(inset(panel, pen.px(2)), (2, 1.2, 1, 1))
        words, colour = self._standing(board, score)
        pen.headline(words, standing, TITLE, colour)
        name = NO_INITIALS if score.initials == STRUCK else drawable(score.initials)
        pen.headline(say("kiosk.scored", name=name, n=score.pile), whose, HEADING)
        entry = self.visits.log.find(board, score)
        pen.text(f"{score.day} {entry.entered:%H:%M}" if entry else str(score.day), when, LABEL)
        if score.collected:
            pen.headline(say("prize.collected"), state, HEADING, DANGER)
        elif score.claim:
            pen.text(say("prize.waiting"), state, LABEL)

    def _standing(self, board: str, score: Score) -> tuple[str, Rgb]:
        scores = self.visits.scores
        if not scores.block_list.allows(score.initials):
            return say("prize.struck"), DANGER
        if (place := self.visits.place_of(board, score)) is None:
            return say("prize.no_place"), DANGER
        ordinal = say(f"place.n{place}")
        if score.day == self.visits.clock().date():
            words = say("prize.place_today", place=ordinal)
        else:
            words = say("prize.place", place=ordinal, day=str(score.day))
        if any(each.pile == score.pile for each in scores.top_on(board, score.day)[: place - 1]):
            words += "\n" + say("prize.tied")
        return words, GOLD if place == 1 else PAPER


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


class Strike(EntryFinder):
    """Lists one board at a time, for striking an entry or collecting one whose code is lost."""

    _list = LISTS[0]

    def buttons(self) -> list[Button]:
        if self.found:
            return self.entry_buttons(*self.found)
        style = self.context.style
        (choice,) = self.column(1, 18, 29)
        buttons = [Button("list", choice, step=self._step, value=say(f"kiosk.{self._list}"))]
        across = 1 if style.portrait else 2
        area = style.area(8, 28, 84, 60) if style.portrait else style.area(10, 32, 80, 52)
        boxes = grid(area, across, BOARD_SIZE // across, style.px(1.2))
        for place, (score, box) in enumerate(zip(self._entries, boxes, strict=False), 1):
            label = say("operator.entry", name=drawable(score.initials), n=score.pile)
            press, detail = partial(self.show, (self._board, score)), say(f"place.n{place}")
            buttons.append(Button(f"entry{place}", box, label, press, detail=detail))
        return [*buttons, self.back_button(self.footer(1)[0])]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("kiosk.scores"))
        if self.found:
            self.draw_entry(pen, *self.found)
        elif not self._entries:
            pen.text(say("operator.no_entries"), pen.style.area(5, 48, 90, 10), LABEL)

    def _step(self, by: int) -> None:
        self._list = stepped(LISTS, self._list, by)

    @property
    def _board(self) -> str:
        return board_key(self.context.settings.kiosk.seats, self.context.settings.rules)

    @property
    def _entries(self) -> list[Score]:
        today = self.visits.clock().date()
        days = {"today": today, "yesterday": today - timedelta(1), "all_time": None}
        return self.visits.scores.top_on(self._board, days[self._list])
