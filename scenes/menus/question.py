"""Asking once before something that cannot be undone."""

from ..kit.colours import DANGER, GOLD
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import inset, rows
from ..kit.style import HEADING, LABEL
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen
from ..stage.routes import YES, ToQuestion
from ..stage.scene import Pop


class Question(Screen):
    """The cursor starts on Cancel, and Yes is away from the rows that lead here."""

    overlay = True

    def __init__(self, context: Context, asked: ToQuestion) -> None:
        super().__init__(context)
        self._asked = asked

    def buttons(self) -> list[Button]:
        no, yes = self.footer(2)
        action = say(f"{self._asked.words}.action")
        return [
            Button("back", no, say("naming.cancel"), self.back, icon="arrow", turn=180),
            Button("yes", yes, action, lambda: Pop(YES), icon="warning", colour=DANGER),
        ]

    def paint(self, pen: Pen) -> None:
        words, names, area = self._asked.words, self._asked.names, pen.style.area
        panel = area(5, 70, 90, 20) if pen.style.portrait else area(20, 56, 60, 30)
        if self._asked.subject:
            panel = panel.union(panel.move(0, -pen.px(9)))
        pen.plate(panel, line=DANGER)
        question, outcome = rows(inset(panel, pen.px(3)), 2 if self._asked.subject else (2, 3))
        if self._asked.subject:
            question, subject = rows(question, 2)
            pen.text(self._asked.subject, subject, LABEL, GOLD)
        pen.text(say(f"{words}.question", **names), question, HEADING)
        pen.text(say(f"{words}.outcome", **names), outcome, LABEL)
