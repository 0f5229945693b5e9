"""Attract mode's title, high scores and dark screen."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.phones.messages import View
from game.storage.scores import BOARD_SIZE, Score, Scores, board_key

from ..input.intents import Intent
from ..kit import art
from ..kit.colours import GOLD, INK, MIST, PAPER
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import columns, inset, rows
from ..kit.style import BODY, HEADING, LABEL, Style
from ..kit.text.fonts import Face, drawable
from ..kit.text.words import say
from ..kit.widgets.marquee import draw_invitation, draw_marquee
from ..kit.widgets.play_button import play_view
from ..kit.widgets.qr import draw_small_invitation, small_invitation_box
from ..kit.widgets.screen import Screen
from ..stage.canvas import Canvas
from ..stage.routes import Route, ToDemo, ToHome, ToLobby
from ..stage.scene import Leave, Replace
from .sponsor import Sponsor

SECONDS = 10  # for each screen
BOARDS_APPEAR = 0.5  # seconds after the screen does
LINE_DELAY = 0.08  # seconds between two lines of a board appearing
FALLING_CARDS = 10
ADMIRING = 1  # seconds in which one press too many does not take a new score away
TITLE_REACH = 40  # from the middle to the title's side, in hundredths of the short side
NOTE_SECONDS = 3  # for which a closed kiosk answers a press


def clear_of_qr_code(context: Context, box: Rect) -> Rect:
    """Return a centred box, narrowed on both sides if it would reach the QR code's corner."""
    corner = small_invitation_box(context.style, at_top=False)
    if not (context.phones.is_on and box.colliderect(corner)):
        return box
    return inset(box, box.right - corner.left + context.style.px(1), 0)


class Attraction(Screen):
    """A screen of attract mode, which gives way to `following` after a few seconds."""

    self_timed = attract = True
    following: Route

    def __init__(self, context: Context, sponsor: Sponsor) -> None:
        super().__init__(context)
        self.sponsor = sponsor

    def handle(self, intent: Intent) -> Leave | None:
        """Start a visit at any press."""
        return Replace(ToLobby(intent.device)) if intent.is_press else None

    def update(self, dt: float) -> Leave | None:
        super().update(dt)
        return Replace(self.following) if self.age > SECONDS else None

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Let a phone wake the kiosk too."""
        return play_view(self.handle, device, self.label) if is_on_top else None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._has_qr_code:
            pen = Pen(canvas, self.context.style)
            draw_small_invitation(pen, self.context.phones, at_top=False)

    @property
    def _has_qr_code(self) -> bool:
        """The upright scores have no corner to spare for it."""
        return isinstance(self, Title) or not self.context.style.portrait

    def fitted(self, box: Rect) -> Rect:
        """Return as much of a centred box as this screen's QR code leaves."""
        return clear_of_qr_code(self.context, box) if self._has_qr_code else box

    def invite(self, pen: Pen, top: float) -> None:
        area = pen.style.area
        box = area(12, top, 76, 7) if pen.style.portrait else area(27, top, 46, 10)
        draw_invitation(pen, self.fitted(box), self.context.time, self.context.inputs.is_touch)

    def write_message(self, pen: Pen, box: Rect) -> None:
        pen.text(drawable(self.sponsor.message), box, LABEL, GOLD, face=Face.HEAVY, outlined=True)


class Title(Attraction):
    """The game's title, with the tagline or else the exhibitor's message."""

    following = ToDemo()

    def paint(self, pen: Pen) -> None:
        area, portrait = pen.style.area, pen.style.portrait
        draw_marquee(pen, area(4, 14, 92, 52) if portrait else area(10, 3, 80, 74), self.age)
        self.sponsor.draw_logo(pen, self._logo_place(pen.style))
        line = self.fitted(area(5, 64, 90, 10) if portrait else area(3, 74.5, 94, 8.5))
        if self.sponsor.message:
            self.write_message(pen, line)
        else:
            pen.text(say("kiosk.tagline"), line, LABEL, outlined=True)
        self.invite(pen, 74.5 if portrait else 84)

    def _logo_place(self, style: Style) -> Rect:
        if style.portrait:
            return style.area(15, 3, 70, 13)
        place = style.area(2, 5, 24, 28)
        place.w = min(place.w, style.screen.centerx - style.px(TITLE_REACH) - place.x)
        return place


class HighScores(Attraction):
    """Today's board and the all-time board. The `fresh` initials and piles are lit."""

    following = ToHome()

    def __init__(
        self, context: Context, sponsor: Sponsor, scores: Scores, fresh: Sequence[tuple[str, int]]
    ) -> None:
        super().__init__(context, sponsor)
        settings = context.settings
        self._scores, self._fresh = scores, fresh
        self._board_key = board_key(settings.kiosk.seats, settings.rules)

    @property
    def boards(self) -> dict[str, list[Score]]:
        top = partial(self._scores.top, self._board_key)
        return {"today": top(today=True), "all_time": top(today=False)}

    def handle(self, intent: Intent) -> Leave | None:
        return None if self._is_admiring else super().handle(intent)

    @property
    def _is_admiring(self) -> bool:
        return bool(self._fresh) and self.age < ADMIRING

    def paint(self, pen: Pen) -> None:
        style = pen.style
        pen.canvas.shade(style.screen, 0.8)  # the scenery's pixels get a rest in every cycle
        self._falling_cards(pen)
        if not self._is_admiring:
            self.invite(pen, 89.5 if style.portrait else 86.5)
        if self.age < BOARDS_APPEAR:
            return
        self.title(pen, say("kiosk.scores"))
        panels = self._draw_sponsor(pen)
        for (key, scores), panel in zip(self.boards.items(), panels, strict=True):
            self._board(pen, panel, say(f"kiosk.{key}"), scores)

    def _draw_sponsor(self, pen: Pen) -> list[Rect]:
        """Draw the logo and the message, and return the places that are left for the boards."""
        area, sponsor, portrait = pen.style.area, self.sponsor, pen.style.portrait
        room = self.fitted(area(12, 11, 76, 76) if portrait else area(14, 15, 72, 68))
        if sponsor.logo and portrait:
            room, place = rows(room, (9, 1), pen.px(2))
            sponsor.draw_logo(pen, place)
        else:  # on the left in every language, as the phones' QR code is on the right
            sponsor.draw_logo(pen, area(76 if self.mirrored else 2, 85, 22, 13))
        if sponsor.message:
            room, line = rows(room, (7.5, 1), pen.px(1))
            self.write_message(pen, self.fitted(line.inflate(room.w // 5, 0)))
        return rows(room, 2, pen.px(3)) if portrait else columns(room, 2, pen.px(3))

    def _falling_cards(self, pen: Pen) -> None:
        if pen.style.reduced_motion:
            return
        (width, height), side = pen.style.size, pen.px(16)
        for index in range(FALLING_CARDS):
            # The odd multipliers only scatter the speeds, starting heights and tilts.
            speed = 0.05 + 0.012 * (index * 3 % 5)  # screens a second
            fallen = (self.context.time * speed + index * 0.37) % 1
            card = art.tilted_card(None, side, index * 47 % 70 - 35)
            x, y = width * (index + 0.5) / FALLING_CARDS, fallen * (height + 2 * side) - side
            pen.image(card, (x, y), 120)

    def _board(self, pen: Pen, panel: Rect, heading: str, scores: Sequence[Score]) -> None:
        pen.plate(panel, line=pen.palette.glow)
        inside = inset(panel, pen.px(2.5), pen.px(1.5))
        head, *lines = rows(inside, (1.4, *[1] * BOARD_SIZE), pen.px(0.4))
        pen.headline(heading, head, HEADING, pen.palette.glow)
        for place, line in enumerate(lines):
            if self.age < BOARDS_APPEAR + LINE_DELAY * place:
                continue
            ordinal, initials, pile = columns(line, 3)
            colour = GOLD if place == 0 else PAPER
            if place >= len(scores):
                pen.headline(say(f"place.n{place + 1}"), ordinal, BODY, pen.style.quiet)
                pen.headline("· · ·", initials, HEADING, pen.style.quiet)
                continue
            score = scores[place]
            if (score.initials, score.pile) in self._fresh:
                pen.plate(line, GOLD, PAPER)
                colour = INK
            pen.headline(say(f"place.n{place + 1}"), ordinal, BODY, colour)
            pen.headline(drawable(score.initials), initials, HEADING, colour)
            pen.headline(str(score.pile), pile, HEADING, colour)


class Closed(Screen):
    """The dark screen outside the opening hours. The host leaves it when they begin."""

    self_timed = attract = dozes = True
    _pressed_at = float("-inf")

    def handle(self, intent: Intent) -> Leave | None:
        """Note a press, which starts no visit."""
        if intent.is_press:
            self._pressed_at = self.age
        return None

    def update(self, dt: float) -> Leave | None:
        self.age += dt
        self.context.audio.music(None)
        return None

    def paint(self, pen: Pen) -> None:
        """For a moment after a press, say why it is dark: the machine's clock may be wrong."""
        if self.age < self._pressed_at + NOTE_SECONDS:
            words = say("kiosk.closed", hours=self.context.settings.kiosk.hours)
            pen.text(words, pen.style.area(5, 45, 90, 10), BODY, MIST)
