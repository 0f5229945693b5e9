"""One high score as the operator sees it, whether it was found by its code or in a list."""

from game.storage.scores import NO_INITIALS, STRUCK, Score

from ...kit.colours import DANGER, GOLD, PAPER, SAFE, Rgb
from ...kit.pen import Pen
from ...kit.rects import inset, rows
from ...kit.style import HEADING, LABEL, TITLE
from ...kit.text.fonts import drawable
from ...kit.text.words import say
from ...kit.widgets.buttons import Button
from ...stage.scene import Leave
from ..panel import Panel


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
