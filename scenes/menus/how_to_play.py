"""Illustrated rules. They follow the house rules in force."""

from pygame import Rect

from game.rules import Card, Rules

from ..input.intents import KEYBOARD, Action
from ..kit import art
from ..kit.buttons import Button
from ..kit.colours import GOLD, INFLUENCES, PAPER
from ..kit.context import Context
from ..kit.fonts import Face
from ..kit.paged import Paged
from ..kit.pen import Pen
from ..kit.rects import centred, columns, grid, inset, rows
from ..kit.style import BODY, LABEL
from ..kit.words import influence_name, say
from ..stage.routes import ToTutorial
from ..stage.scene import Push

# Each page's cards; a word after a card is the key of its label.
PAGES = {
    "goal": "back:bank 7C 4D:row 9H",
    "last": "7C 4D 9H:called",
    "influences": "",
    "armed": "3S:pair 8S:pair 5H KS:ends",
    "ace": "9C 10D 2H AD:bust",
    "jokers": "3S:pair 8S:pair 5H BJ:choose",
    "controls": "",
}
_DEVICES = (KEYBOARD, "pad", "stick")


class HowToPlay(Paged):
    def __init__(self, context: Context, rules: Rules, lessons: bool) -> None:
        super().__init__(context)
        self.rules, self.lessons = rules, lessons

    @property
    def pages(self) -> int:
        return len(PAGES)

    def buttons(self) -> list[Button]:
        chapter = int(list(PAGES)[self.page] == "jokers")
        label = say("help.joker_lesson" if chapter else "help.tutorial")
        lesson = Button(
            "lesson", Rect(), label, lambda: Push(ToTutorial(chapter)), icon="hint", colour=GOLD
        )
        return self.paging(*[lesson] * self.lessons)

    def paint(self, pen: Pen) -> None:
        page = list(PAGES)[self.page]
        self.title(pen, say(f"help.{page}.title"))
        panel = (
            pen.style.area(4, 14, 92, 72) if pen.style.portrait else pen.style.area(8, 14.5, 84, 71)
        )
        pen.plate(panel)
        picture, words = rows(
            inset(panel, pen.px(3)), (2.2, 1) if PAGES[page] else (5, 1), pen.px(2)
        )
        if page == "influences":
            self._influences(pen, picture)
        elif page == "controls":
            self._controls(pen, picture)
        else:
            _cards(pen, picture, PAGES[page].split())
        names = {
            suit.name.lower(): influence_name(self.rules.influences.of(suit))
            for suit in art.SUIT_ORDER
        }
        text = say(f"help.{page}.text", ranking=say(f"help.{self.rules.ranking}"), **names)
        pen.text(text, words, LABEL if PAGES[page] else BODY)

    def _influences(self, pen: Pen, box: Rect) -> None:
        cells = grid(box, *((1, 4) if pen.style.portrait else (2, 2)), pen.px(1.5))
        for suit, cell in zip(art.SUIT_ORDER, cells, strict=True):
            influence = self.rules.influences.of(suit)
            pen.plate(cell, line=INFLUENCES[influence])
            heading, words = rows(inset(cell, pen.px(1.6)), (1, 2))
            pen.suit_heading(
                centred(heading.center, min(heading.w, pen.px(38)), heading.h),
                suit,
                influence,
                INFLUENCES[influence],
            )
            pen.text(say(f"help.influences.{influence}"), words)

    def _controls(self, pen: Pen, box: Rect) -> None:
        context = self.context
        devices = [next(iter(context.settings.controls.key_sets)), *_DEVICES[1:]]
        head, *lines = (columns(line, 4, pen.px(1)) for line in rows(box, 4, pen.px(1)))
        for device, cell in zip(devices, head[1:], strict=True):
            pen.icon(
                context.device_icon(device),
                centred(cell.center, pen.px(10), pen.px(10)),
                pen.palette.glow,
            )
        for action, (label, *cells) in zip(
            (Action.DRAW, Action.LAST, Action.PAUSE), lines, strict=True
        ):
            pen.headline(say(f"control.{action}"), label)
            for device, cell in zip(devices, cells, strict=True):
                key = centred(cell.center, cell.w * 0.9, pen.px(8))
                pen.plate(key, pen.palette.panel)
                pen.text(
                    context.key_label(device, action),
                    inset(key, pen.px(1)),
                    BODY,
                    PAPER,
                    face=Face.HEAVY,
                )


def _cards(pen: Pen, box: Rect, entries: list[str]) -> None:
    gap = pen.px(2)
    height = round(min(box.h - pen.px(4), (box.w / len(entries) - gap) / art.CARD_SHAPE))
    row = centred(box.center, (height * art.CARD_SHAPE + gap) * len(entries), height).move(
        0, -pen.px(1)
    )
    for entry, cell in zip(entries, columns(row, len(entries)), strict=True):
        code, _, label = entry.partition(":")
        if code == "back":
            pen.image(art.card_back(height), cell.center)
        else:
            pen.card(Card.parse(code), cell.center, height)
        if label:
            pen.tag(
                say(f"help.label.{label}"),
                cell.midbottom,
                cell.w,
                pen.palette.glow if label == "pair" else GOLD,
            )
