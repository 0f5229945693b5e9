"""The strip with which a visitor changes the kiosk's language."""

import logging
from collections.abc import Sequence

from pygame import Rect

from game.text.catalogue import shipped
from game.text.languages import LANGUAGES

from ..input.intents import Action, Intent
from ..kit.colours import GOLD, INK, PAPER
from ..kit.pen import Pen
from ..kit.rects import centred, columns, inset
from ..kit.style import BODY, Style
from ..kit.text import language
from ..kit.text.fonts import Face
from ..kit.widgets.qr import small_invitation_box
from ..kit.widgets.screen import stepped
from ..stage.scene import Scene
from .attract import Closed, Title
from .walk_up import WalkUp

log = logging.getLogger("shliff_shloff")

HEIGHT, WIDTH = 4.6, 20  # of one language, in hundredths of the window's short side
WIDEST = 76  # percent of the screen, which keeps the strip out of the operator's corner
ICON_SHARE = 0.3  # of a language's width


class LanguageStrip:
    """Names the languages on offer. A touch picks one, and left and right step through them."""

    def __init__(self, codes: Sequence[str], beside_qr_code: bool) -> None:
        self._beside_qr_code = beside_qr_code
        usable = [
            code for code in codes if code in shipped() and language.has_font(LANGUAGES[code], True)
        ]
        for code in set(codes).difference(usable):
            log.warning("kiosk.languages: %s is left out, for want of its file or its font", code)
        own = language.current().code
        if usable and own in LANGUAGES and own not in usable:
            usable.insert(0, own)  # so that a visitor can go back
        self._codes = usable if len(usable) > 1 else []
        for code in self._codes:
            language.installed(code)  # read now, so that no press waits for the disk

    def choice(self, intent: Intent, scene: Scene, style: Style) -> str | None:
        """Return the code of the language that this press asks for, if it asks for one."""
        is_waiting = scene.attract or isinstance(scene, WalkUp)
        if not (self._codes and is_waiting and intent.is_press) or isinstance(scene, Closed):
            return None
        if intent.action in (Action.LEFT, Action.RIGHT):
            now = language.current().code
            if now not in self._codes:
                return self._codes[0]
            return stepped(self._codes, now, 1 if intent.action is Action.RIGHT else -1)
        if intent.action is Action.TAP:
            for code, box in zip(self._codes, self._boxes(scene, style)[1:], strict=False):
                if inset(box, 0, -style.px(1)).collidepoint(intent.pos):
                    return code
        return None

    def draw(self, pen: Pen, scene: Scene, is_touch: bool) -> None:
        if not (boxes := self._boxes(scene, pen.style)):
            return
        globe, *places, arrows = boxes
        pen.icon("globe", globe)
        for code, box in zip(self._codes, places, strict=True):
            is_chosen = code == language.current().code
            pen.plate(box, GOLD if is_chosen else None)
            words, ink = inset(box, pen.px(0.6), 0), INK if is_chosen else PAPER
            pen.text(LANGUAGES[code].name, words, BODY, ink, face=Face.HEAVY)
        if not is_touch:
            left, right = columns(arrows, 2)
            pen.icon("arrow", left, turn=180)
            pen.icon("arrow", right)

    def _boxes(self, scene: Scene, style: Style) -> list[Rect]:
        """The globe's, each language's and the arrows', on the two screens that have room."""
        if not self._codes or not isinstance(scene, Title | WalkUp):
            return []
        weights = [ICON_SHARE, *(1 for _ in self._codes), ICON_SHARE]
        is_title = isinstance(scene, Title)
        room = style.area(2, 0, 96, 100) if is_title else style.area(12, 0, WIDEST, 100)
        margin = style.px(HEIGHT / 2 + 1)
        middle = room.centerx, room.bottom - margin if is_title else margin
        if is_title and self._beside_qr_code:
            room.w = small_invitation_box(style, at_top=False).left - style.px(1) - room.x
        width = min(room.w, style.px(WIDTH * sum(weights)))
        strip = centred(middle, width, style.px(HEIGHT)).clamp(room)
        return columns(strip, weights, style.px(0.6))
