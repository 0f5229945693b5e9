"""Setting up the quick game, which the main menu then starts in one press."""

from dataclasses import replace
from functools import partial
from math import ceil

from pygame import Rect

from game.bots import CHARACTERS
from game.room.seating import is_given_name
from game.rules import MAX_PLAYERS, MIN_PLAYERS
from game.solo.rivals import Difficulty

from ..kit.cast import Mood, Pose, character_of, draw_character
from ..kit.colours import SAFE
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, columns, rows
from ..kit.seating import colour_of
from ..kit.style import BODY
from ..kit.text.words import say, shown_name
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen, stepped
from ..stage.routes import ToPlayer, ToTable
from ..stage.scene import Leave, Push, Reset


class QuickGame(Screen):
    """The player and their rivals, each of whom is a button, above the table's settings."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.cursor.key = "seat1"  # which explains that it changes the name

    def buttons(self) -> list[Button]:
        seats, solo = self.context.quick_seats(), self.context.settings.solo
        buttons = []
        for index, (seat, (_, box)) in enumerate(zip(seats, self._places(len(seats)), strict=True)):
            press = partial(self._next_rival, index - 1) if seat.bot else partial(Push, ToPlayer())
            name, colour = shown_name(seat.name), colour_of(seat)
            buttons.append(Button(f"seat{index + 1}", box, name, press, colour=colour, size=BODY))
        if is_given_name(seats[0].name):
            buttons[0].label = say("player.name_yourself")
        difficulty, players, jokers = self.column(3, top=63, bottom=86)
        level = say("quick.own" if solo.rivals else f"quick.{solo.difficulty}")
        count = str(len(seats))
        back, start = self.footer(2)
        return [
            *buttons,
            Button("difficulty", difficulty, say("quick.difficulty"), step=self._step, value=level),
            Button("players", players, say("setting.players"), step=self._resize, value=count),
            self.switch("jokers", jokers),
            self.back_button(back),
            Button("start", start, say("quick.start"), self._start, icon="play", colour=SAFE),
        ]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("menu.rivals"))
        seats = self.context.quick_seats()
        boxes = [box for box, _ in self._places(len(seats))]
        for number, (seat, box) in enumerate(zip(seats, boxes, strict=True), 1):
            is_lit = self.cursor.key == f"seat{number}"
            draw_character(pen, character_of(seat), box, Pose(Mood.KEEN if is_lit else Mood.CALM))
            if is_lit:
                about = say(f"bot.{seat.bot}.style" if seat.bot else "quick.you")
                pen.text(about, pen.style.area(5, 56.5, 90, 5.5), outlined=True)

    def _places(self, count: int) -> list[tuple[Rect, Rect]]:
        """Return where each seat's character stands, and the button below it."""
        style = self.context.style
        lines = ceil(count / (4 if style.portrait else 6))
        across, gap = ceil(count / lines), style.px(1)
        places = []
        for row in rows(style.area(4, 14, 92, 42), lines, gap):
            line = centred(row.center, across * style.px(36), style.px(42)).clip(row)
            for cell in columns(line, across, gap):
                button = Rect(cell.x, cell.bottom - style.px(6.5), cell.w, style.px(6.5))
                side = min(cell.w, cell.h - button.h)
                places.append((Rect(cell.centerx - side // 2, button.y - side, side, side), button))
        return places[:count]

    def _next_rival(self, index: int) -> None:
        rivals = [seat.bot for seat in self.context.quick_seats() if seat.bot]
        rivals[index] = stepped(CHARACTERS, rivals[index], 1)
        solo = replace(self.context.settings.solo, rivals=tuple(rivals))
        self.context.preferences.choose(solo=solo)

    def _step(self, by: int) -> None:
        solo = self.context.settings.solo
        difficulty = stepped(tuple(Difficulty), solo.difficulty, by)
        self.context.preferences.choose(solo=replace(solo, difficulty=difficulty, rivals=()))

    def _resize(self, by: int) -> None:
        preferences, sizes = self.context.preferences, range(MIN_PLAYERS, MAX_PLAYERS + 1)
        preferences.choose(players=stepped(sizes, preferences.quick_players, by))

    def _start(self) -> Leave:
        return Reset(ToTable(self.context.match_against_bots()))
