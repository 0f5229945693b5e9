"""Every charm, and what unlocks those that are locked."""

from math import ceil

from game.solo.descent.charms import Charm

from ...kit.colours import GOLD
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, grid, inset
from ...kit.style import LABEL
from ...kit.text.words import in_words, labelled, say
from ...kit.widgets.buttons import Button
from ...kit.widgets.charms import charm_words, draw_charm, draw_token
from .run_screen import DescentScreen


class CharmCollection(DescentScreen):
    """A grid of charms, above the words of the one that the cursor is on."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._collection = context.descent.collection
        self._charms = {f"charm {charm.name}": charm for charm in self._collection.charms}

    def buttons(self) -> list[Button]:
        """Return a button for each charm, which only selects it."""
        style, count = self.context.style, len(self._charms)
        area = style.area(5, 11, 90, 58) if style.portrait else style.area(4, 14, 92, 48)
        across = max(range(1, count + 1), key=lambda n: min(area.w / n, area.h / ceil(count / n)))
        cells = grid(area, across, ceil(count / across), style.px(1))
        charms = [
            Button(key, cell, press=lambda: None, spoken=self._in_words(charm))
            for (key, charm), cell in zip(self._charms.items(), cells, strict=False)
        ]
        return [*charms, self.back_button(self.footer(1)[0])]

    def spoken(self, written: list[str]) -> list[str]:
        """Only the title, as each button says what the panel shows."""
        return written[:1]

    def paint(self, pen: Pen) -> None:
        area, upright, collection = pen.style.area, pen.style.portrait, self._collection
        count = say("tour.stars", n=len(collection.unlocked), of=len(self._charms))
        self.title(pen, labelled(say("descent.collection"), count))
        lit = self.cursor.at(self.buttons())
        if charm := self._charms.get(lit.key if lit else ""):
            panel = area(5, 71, 90, 12) if upright else area(20, 63.5, 60, 17)
            draw_charm(pen, tuple(panel), charm)
            feat = area(5, 84, 90, 7) if upright else area(5, 81, 90, 6.5)
            pen.text(self._feat(charm), feat, LABEL, GOLD, outlined=True)

    def paint_choice(self, pen: Pen, button: Button, is_lit: bool) -> None:
        charm, side = self._charms[button.key], min(button.box.size)
        box = centred(button.box.center, side, side)
        if is_lit:
            pen.ring(box, GOLD)
        draw_token(pen, inset(box, pen.px(0.3)), charm, not self._collection.has(charm))

    def _feat(self, charm: Charm) -> str:
        if charm.feat is None or self._collection.has(charm):
            return ""
        return say("descent.locked", feat=in_words(charm.feat.sentence))

    def _in_words(self, charm: Charm) -> str:
        return "\n".join((*charm_words(charm), self._feat(charm)))
