"""The end of an evening: the podium, the champion, and a title for everyone."""

from dataclasses import replace
from functools import partial

from game.phones.messages import PhoneButton, View
from game.phones.results import table_of_people
from game.play import Seat
from game.room.evening import titles
from game.text.message import Message, Name

from ..input.intents import Action, Intent
from ..kit.colours import GOLD
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.text.words import say, shown_name
from ..kit.widgets.buttons import Button
from ..stage.scene import Leave
from .ceremony import Ceremony, to_lobby
from .figures import draw_banner
from .people import draw_line, line_boxes, standing_in_words
from .placings import Placing
from .programme import Act

STEPS, MOST_ON_PODIUM = 3, 6  # those who share a step are left off together if they do not fit
TITLE_EVERY = 0.06  # seconds


class Podium(Ceremony):
    """Reveals the best three, and then lists everyone with their title."""

    opening = "evening.adding_up"

    def __init__(self, context: Context) -> None:
        evening = context.evening.now
        self._standings, self._titles = evening.standings(), titles(evening)
        champion, *others = self._standings
        left_off = min([STEPS + 1, *(each.place for each in self._standings[MOST_ON_PODIUM:])])
        placings = [
            Placing(Seat(each.name, each.look), shown_name(each.name), each.place, each.points)
            for each in self._standings
            if each.place < left_off
        ]
        placings.sort(key=lambda placing: placing.name)  # their order must give nothing away
        is_level = any(each.points == champion.points for each in others)
        self._reason = say("evening.tie_break") if is_level else ""
        title = say("evening.champion", name=shown_name(champion.name))
        super().__init__(context, placings, title, self._reason, finale=True)

    def update(self, dt: float) -> Leave | None:
        """Play the ceremony. Until it is over, a restart would show it again."""
        if self.act is Act.SUMMARY and self.context.evening.now.is_on:
            self.context.evening.crown()
            self.context.audio.play("award")
        return super().update(dt)

    def buttons(self) -> list[Button]:
        if self.act is not Act.SUMMARY:
            return []
        again, menu = self.footer((1.3, 1))
        return [
            Button("again", again, say("evening.again"), to_lobby, icon="play"),
            Button("menu", menu, say("results.menu"), self.back, icon="exit"),
        ]

    def paint(self, pen: Pen) -> None:
        """Draw the ceremony, or everyone's titles, which appear one by one."""
        if self.act is not Act.SUMMARY:
            super().paint(pen)
            return
        style, area = pen.style, pen.style.area
        banner = area(4, 1.5, 92, 7) if style.portrait else area(22, 1.5, 56, 11.5)
        table = area(3, 12, 94, 78) if style.portrait else area(2, 17.5, 96, 69)
        draw_banner(pen, banner, self._title, GOLD)
        pen.text(self._reason, banner.move(0, banner.h).clip(area(0, 0, 100, 17)), outlined=True)
        boxes = line_boxes(style, table, len(self._standings))
        for index, (each, box) in enumerate(zip(self._standings, boxes, strict=True)):
            if style.reduced_motion or self._elapsed >= index * TITLE_EVERY:
                draw_line(pen, (box.x, box.y, box.w, box.h), each, 0, self._titles[each.name])

    def spoken(self, written: list[str]) -> list[str]:
        if self.act is not Act.SUMMARY:
            return super().spoken(written)
        lines = (standing_in_words(each, self._titles[each.name]) for each in self._standings)
        return [self._title, self._reason, *lines]

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Return the final table and its owner's title, once the champion has been shown."""
        if not (owners := self.context.room.on(device)):
            return None
        own = owners[0]
        if self.act is not Act.SUMMARY:
            skip = partial(self.handle, Intent(Action.DRAW, device))
            tools = (PhoneButton("skip podium", Message("phone.skip"), skip),)
            return View(Message(self.opening), name=own.name, look=own.look, tools=tools)
        heading = Message("evening.champion", name=Name(self._standings[0].name))
        view = table_of_people(heading, own, self._standings, self._titles)
        again = PhoneButton("another evening", Message("evening.again"), to_lobby, tone="go")
        return replace(view, actions=(again,) if is_on_top else ())

    def _in_words(self, placing: Placing) -> str:
        return say("evening.line", place=placing.place, name=placing.name, n=placing.cards)
