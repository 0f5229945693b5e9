"""The pause menu of a run, which lists its charms."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.rules import Rules
from game.solo.descent.charms import Charm
from game.solo.descent.run import Stage
from game.text.message import Message

from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import grid
from ...kit.text.words import say
from ...kit.widgets.buttons import Button
from ...stage.routes import YES, ToHelp, ToHome, ToOptions, ToQuestion
from ...stage.scene import Push, Reset
from .run_screen import DescentScreen, PhoneWords, draw_hand


class RunPause(DescentScreen):
    """Leaving keeps the run. Giving up ends it."""

    overlay = True

    def __init__(self, context: Context, charms: Sequence[Charm]) -> None:
        """`charms` are as far as they have been seen to grow."""
        super().__init__(context)
        self._store, self._charms = context.descent, charms

    def resume(self, answer: str | None) -> None:
        if answer == YES and self._store.run:
            self.go_on(self._store.save(replace(self._store.run, stage=Stage.LOST)))

    def buttons(self) -> list[Button]:
        style, run = self.context.style, self._store.run
        if style.portrait:
            boxes = self.column(5, 63, 98)
        else:
            first, *others = grid(style.area(14, 64, 72, 32), 2, 3, style.px(1.5))
            boxes = [first.union(others[0]), *others[1:]]
        to_help = partial(Push, ToHelp(run.table.twist.rules if run else Rules()))
        ask = partial(Push, ToQuestion("descent.give_up", {}))
        return [
            Button("resume", boxes[0], say("pause.resume"), self.back, icon="play"),
            Button("help", boxes[1], say("menu.help"), to_help, icon="book"),
            Button(
                "options", boxes[2], say("menu.options"), lambda: Push(ToOptions()), icon="gear"
            ),
            Button("quit", boxes[3], say("pause.quit"), lambda: Reset(ToHome()), icon="exit"),
            Button("give_up", boxes[4], say("descent.give_up.action"), ask, icon="cross"),
        ]

    def phone_words(self) -> tuple[Message, PhoneWords]:
        return Message("phone.paused"), {"resume": (Message("pause.resume"),)}

    def paint(self, pen: Pen) -> None:
        area = pen.style.area
        self.title(pen, say("pause.title"))
        hand = area(5, 11, 90, 49) if pen.style.portrait else area(3, 16, 94, 43)
        draw_hand(pen, hand, self._charms)
