"""The language picker, which can be used without reading the language that the screen is in."""

from functools import partial
from math import ceil

from pygame import Rect

from game.text.catalogue import shipped
from game.text.languages import LANGUAGES

from ..kit.colours import SAFE
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, grid
from ..kit.text import language
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen
from ..stage.routes import ToLanguages
from ..stage.scene import Leave, Pop, Push

ROW_HEIGHT = 17  # at most, in hundredths of the window's short side


def globe_button(box: Rect) -> Button:
    press, name = partial(Push, ToLanguages()), say("language.title")
    return Button("language", box, press=press, icon="globe", spoken=name)


class Languages(Screen):
    """Each language under its own name. A choice takes effect at once, and is remembered."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._codes = shipped()
        self.cursor.key = language.current().code

    def buttons(self) -> list[Button]:
        style = self.context.style
        across = min(len(self._codes), 2 if style.portrait else 3)
        down = ceil(len(self._codes) / across)
        room = style.area(6, 28, 88, 56)
        area = centred(room.center, room.w, min(room.h, down * style.px(ROW_HEIGHT)))
        cells = grid(area, across, down, style.px(2))
        choices = [self._choice(code, box) for code, box in zip(self._codes, cells, strict=False)]
        return [*choices, self.back_button(self.footer(1)[0])]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("language.title"))
        pen.icon("globe", pen.style.area(40, 15, 20, 11), pen.palette.glow)

    def _choice(self, code: str, box: Rect) -> Button:
        offered = LANGUAGES[code]
        if not language.has_font(offered):
            detail = say("language.needs_font")
            return Button(code, box, offered.english_name, self._say_how_to_get_font, detail=detail)
        button = Button(code, box, offered.name, partial(self._choose, code))
        if code == language.current().code:
            button.icon, button.colour = "check", SAFE
        return button

    def _choose(self, code: str) -> Leave:
        self.context.preferences.choose(language=code)
        return Pop()

    def _say_how_to_get_font(self) -> None:
        if say("language.get_font") not in self.context.notices:
            self.context.notices.append(say("language.get_font"))
