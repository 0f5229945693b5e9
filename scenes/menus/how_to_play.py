"""Illustrated rules. They follow the house rules in force."""

from functools import partial

from pygame import Rect

from game.rules import Card, Rules

from ..input.intents import Action
from ..kit import art
from ..kit.colours import GOLD, SUITS
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, columns, grid, inset, rows
from ..kit.style import BODY, LABEL
from ..kit.text.fonts import Face
from ..kit.text.words import influence_name, say
from ..kit.widgets.buttons import Button
from ..kit.widgets.paged import Paged
from ..stage.routes import ToTutorial
from ..stage.scene import Push

# The cards on each page ("back" is face down), each with the key of its label if it has one.
PAGES = {
    "goal": {"back": "bank", "7C": "", "4D": "row", "9H": ""},
    "last": {"7C": "", "4D": "", "9H": "called"},
    "influences": {},
    "armed": {"3S": "pair", "8S": "pair", "5H": "", "KS": "ends"},
    "ace": {"9C": "", "10D": "", "2H": "", "AD": "bust"},
    "jokers": {"3S": "pair", "8S": "pair", "5H": "", "BJ": "choose"},
    "controls": {},
}
_FIRST_CHAPTER, _JOKER_CHAPTER = 0, 1  # of the tutorial
_ACTIONS = (Action.DRAW, Action.LAST, Action.PAUSE)  # on the page of controls


class HowToPlay(Paged):
    """The pages of rules. With `lessons`, a button leads to the tutorial."""

    def __init__(self, context: Context, rules: Rules, lessons: bool) -> None:
        super().__init__(context)
        self.rules, self.lessons = rules, lessons
        self._has_keys = not context.inputs.is_touch

    @property
    def pages(self) -> int:
        """How many pages there are. The last is about keys, which a touch screen has not."""
        return len(PAGES) if self._has_keys else len(PAGES) - 1

    def buttons(self) -> list[Button]:
        """Return the bottom row. On the page about jokers, the lesson is about them too."""
        if not self.lessons:
            return self.paging()
        label, chapter = say("help.tutorial"), _FIRST_CHAPTER
        if list(PAGES)[self.page] == "jokers":
            label, chapter = say("help.joker_lesson"), _JOKER_CHAPTER
        start = partial(Push, ToTutorial(chapter))
        return self.paging(Button("lesson", Rect(), label, start, icon="hint", colour=GOLD))

    def paint(self, pen: Pen) -> None:
        page = list(PAGES)[self.page]
        self.title(pen, say(f"help.{page}.title"))
        area, cards = pen.style.area, PAGES[page]
        panel = area(4, 14, 92, 72) if pen.style.portrait else area(8, 14.5, 84, 71)
        pen.plate(panel)
        picture, words = rows(inset(panel, pen.px(3)), (2.2, 1) if cards else (5, 1), pen.px(2))
        if page == "influences":
            self._influences(pen, picture)
        elif page == "controls":
            self._controls(pen, picture)
        else:
            _cards(pen, picture, cards)
        influences = self.rules.influences
        names = {suit.name.lower(): influence_name(influences.of(suit)) for suit in art.SUIT_ORDER}
        text = say(f"help.{page}.text", **names)
        if page == "goal":
            text += " " + say(f"help.{self.rules.ranking}")
        pen.text(text, words, LABEL if cards else BODY)

    def _influences(self, pen: Pen, box: Rect) -> None:
        across, down = (1, 4) if pen.style.portrait else (2, 2)
        cells = grid(box, across, down, pen.px(1.5))
        for suit, cell in zip(art.SUIT_ORDER, cells, strict=True):
            influence = self.rules.influences.of(suit)
            pen.plate(cell, line=SUITS[suit])
            heading, words = rows(inset(cell, pen.px(1.6)), (1, 2))
            heading = centred(heading.center, min(heading.w, pen.px(38)), heading.h)
            pen.suit_heading(heading, suit, influence, SUITS[suit])
            pen.text(say(f"help.influences.{influence}"), words)

    def _controls(self, pen: Pen, box: Rect) -> None:
        """Draw a table with a column for each kind of device, and a row for each action."""
        labels, key_sets = self.context.labels, self.context.settings.controls.key_sets
        devices = [next(iter(key_sets)), "pad", "stick"]
        head, *lines = (columns(line, 4, pen.px(1)) for line in rows(box, 4, pen.px(1)))
        for device, cell in zip(devices, head[1:], strict=True):
            icon = centred(cell.center, pen.px(10), pen.px(10))
            pen.icon(labels.device_icon(device), icon, pen.palette.glow)
        for action, (label, *cells) in zip(_ACTIONS, lines, strict=True):
            pen.headline(say(f"control.{action}"), label)
            for device, cell in zip(devices, cells, strict=True):
                key = centred(cell.center, cell.w * 0.9, pen.px(8))
                pen.plate(key, pen.palette.panel)
                pen.text(labels.key_label(device, action), inset(key, pen.px(1)), face=Face.HEAVY)


def _cards(pen: Pen, box: Rect, cards: dict[str, str]) -> None:
    gap = pen.px(2)
    height = round(min(box.h - pen.px(4), (box.w / len(cards) - gap) / art.CARD_SHAPE))
    row = centred(box.center, (height * art.CARD_SHAPE + gap) * len(cards), height)
    row.y -= pen.px(1)  # the labels hang below
    for (code, label), cell in zip(cards.items(), columns(row, len(cards)), strict=True):
        if code == "back":
            pen.image(art.card_back(height), cell.center)
        else:
            pen.card(Card.parse(code), cell.center, height)
        if label:
            colour = pen.palette.glow if label == "pair" else GOLD
            pen.tag(say(f"help.label.{label}"), cell.midbottom, cell.w, colour)
