"""The ceremony reveals the places and the winner. A round's results and an evening share it."""

from collections.abc import Sequence
from math import sin

from pygame import Rect

from ..input.intents import Intent
from ..kit.cast import Mood, Pose, character_of, draw_character
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import columns, rows
from ..kit.style import LABEL, Style
from ..kit.text.words import say
from ..kit.timeline import Tween, ease_out
from ..kit.widgets.screen import Screen
from ..stage.routes import ToHome, ToLobby
from ..stage.scene import Leave, Reset
from .figures import RIBBON, blinks, draw_banner
from .pillars import draw_placed, draw_waiting, mood_of, spots_for
from .placings import Placing, placing_in_words, winners_of
from .programme import Act, Beat, brief_programme, programme
from .winner import WinnerShow

# Real seconds in which presses are ignored, because they were meant for what came before.
SETTLE = 0.6  # after the table, and after the winner appears, who stays this long at any speed
SETTLE_BUTTONS = 0.4  # after the buttons appear
QUIET_ABOVE = 2  # times normal speed: any faster, and the reveal's sounds would pile up
CLOSE_UPS_FROM = 7  # seats; with so many, the characters on the pillars are small
SINKING = Tween(0, 0.25, ease_out)
TREMBLE_RATE = 45  # radians a second
SHORTEST_CAPTION = 1 / 3  # real seconds; words that changed faster would flash
MOST_IN_A_ROW = 3  # buttons on an upright screen


class Ceremony(Screen):
    """Plays the acts up to the summary, which a subclass draws and gives buttons."""

    opening = "results.counting"  # the key of the words with which it begins

    def __init__(
        self,
        context: Context,
        placings: Sequence[Placing],
        title: str,
        reason: str,
        finale: bool,
        brief: bool = False,
    ) -> None:
        """`title` says who won, and `reason` stands under it."""
        super().__init__(context)
        self.placings, self._title = placings, title
        places = [placing.place for placing in placings]
        self._beats = brief_programme(places) if brief else programme(places, finale)
        self._index = 0  # of the beat that is playing
        self._elapsed = 0.0  # real seconds since it began
        self._winner = WinnerShow(winners_of(placings), title, reason)
        context.warm_up.plan(self._winner.images(context.style))

    @property
    def act(self) -> Act:
        return self._beats[self._index].act

    @property
    def keeps_a_secret(self) -> bool:
        """Achievements wait until the winner has had their moment."""
        return self.act is not Act.SUMMARY

    def back(self) -> Leave | None:
        return to_menu()

    def handle(self, intent: Intent) -> Leave | None:
        """Hurry on to the winner and then to the summary, or work the buttons."""
        if self.act is not Act.SUMMARY:
            showing_winner = self.act is Act.WINNER
            waited = self._elapsed if showing_winner else self.age
            if intent.is_press and waited >= SETTLE:
                acts = [beat.act for beat in self._beats]
                self._begin(acts.index(Act.SUMMARY if showing_winner else Act.WINNER))
            return None
        if self._elapsed < SETTLE_BUTTONS:
            return None
        # Back is also THE LAST CARD's button, so its first press only selects Menu.
        has_menu = any(button.key == "menu" for button in self.buttons())
        if intent.backs and self.cursor.key != "menu" and has_menu:
            self.cursor.key = "menu"
            return None
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        """Play the ceremony at the game's speed."""
        self._elapsed += dt
        while (overdue := self._elapsed - self._real_seconds()) >= 0:
            self._begin(self._index + 1)
            if self.act is not Act.WINNER:  # even a long frame takes no time from the winner
                self._elapsed = overdue
        return super().update(dt)

    def paint(self, pen: Pen) -> None:
        if self.act in (Act.WINNER, Act.SUMMARY):
            self._winner.draw(pen, self._elapsed)
        else:
            banner, below, area = _areas(pen.style)
            self._draw_pillars(pen, area)
            self._draw_caption(pen, banner, below)

    def spoken(self, written: list[str]) -> list[str]:
        """Say each place as it is revealed, and then the winner."""
        if self.act in (Act.WINNER, Act.SUMMARY):
            teams = (each.members for each in winners_of(self.placings))
            return [self._title, *(name for team in teams for name in team)]
        so_far = self._beats[: self._index + 1]
        places = [place for beat in so_far if beat.act is Act.PLACE for place in beat.places]
        revealed = [placing for placing in self.placings if placing.place in places]
        revealed.sort(key=lambda placing: -placing.place)
        return [say(self.opening), *map(self._in_words, revealed)]

    def _draw_pillars(self, pen: Pen, area: Rect) -> None:
        *earlier, beat = self._beats[: self._index + 1]
        revealed = {place for each in (*earlier, beat) for place in each.places}
        placings, elapsed = self.placings, self._elapsed * self.context.settings.speed
        now = sum(each.seconds for each in earlier) + elapsed
        moving, tense = not pen.style.reduced_motion, beat.act is Act.SUSPENSE
        for index, spot in enumerate(spots_for(pen.style, area, placings)):
            placing = placings[index]
            if placing.place in revealed:
                sunk = SINKING.at(elapsed) if moving and placing.place in beat.places else 1
                draw_placed(pen, placing, spot, Pose(mood_of(placing, len(placings))), sunk)
            elif tense:
                shift = round(pen.px(0.3) * sin(now * TREMBLE_RATE + index)) if moving else 0
                draw_waiting(pen, placing, spot, Pose(Mood.TERRIFIED), shift, lit=True)
            else:
                pose = Pose(Mood.NERVOUS, blink=moving and blinks(placing, now))
                draw_waiting(pen, placing, spot, pose, 0, lit=False)

    def _draw_caption(self, pen: Pen, banner: Rect, below: Rect) -> None:
        style, beat = pen.style, self._beats[self._index]
        caption, reason = say(self.opening), ""
        if beat.act is not Act.ENTRANCE and self._real_seconds() >= SHORTEST_CAPTION:
            caption, reason = _captions(beat, self.placings)
            if (
                beat.act is Act.PLACE
                and len(self.placings) >= CLOSE_UPS_FROM
                and not style.portrait
            ):
                _draw_close_ups(pen, banner, self.placings, beat)
        colour = style.palette.line if style.brand else RIBBON
        draw_banner(pen, banner, caption, style.palette.panel if style.high_contrast else colour)
        pen.text(reason, below, LABEL, outlined=True)

    def _in_words(self, placing: Placing) -> str:
        return placing_in_words(placing)

    def _real_seconds(self) -> float:
        """Return how long the beat lasts at the game's speed."""
        seconds = self._beats[self._index].seconds / self.context.settings.speed
        return max(seconds, SETTLE) if self.act is Act.WINNER else seconds

    def _begin(self, index: int) -> None:
        self._index, self._elapsed = index, 0.0
        sound, calm = self._beats[index].sound, self.context.settings.speed <= QUIET_ABOVE
        if sound and (calm or self.act is Act.WINNER):
            self.context.audio.play(sound)


def to_menu() -> Leave:
    return Reset(ToHome())


def to_lobby() -> Leave:
    return Reset(ToLobby(None))


def button_boxes(screen: Screen, widths: Sequence[float]) -> list[Rect]:
    """Return a row along the bottom, or two where an upright screen has many buttons."""
    style = screen.context.style
    if not style.portrait or len(widths) <= MOST_IN_A_ROW:
        return screen.footer(widths)
    gap, half = style.px(1.5), len(widths) // 2
    upper, lower = rows(style.area(3, 87, 94, 11.5), 2, gap)
    return [*columns(upper, widths[:half], gap), *columns(lower, widths[half:], gap)]


def _areas(style: Style) -> tuple[Rect, Rect, Rect]:
    """Return the boxes of the ribbon, the words below it, and the pillars."""
    area = style.area
    if style.portrait:
        return area(4, 6, 92, 8), area(4, 14, 92, 5), area(3, 21, 94, 73)
    return area(20, 3, 60, 13), area(20, 16, 60, 6), area(3, 23, 94, 74)


def _draw_close_ups(pen: Pen, banner: Rect, placings: Sequence[Placing], beat: Beat) -> None:
    """Show whoever has just been placed beside the ribbon. A tie uses both of its ends."""
    side, top = pen.px(21), pen.px(1)
    ends = Rect(banner.left - side, top, side, side), Rect(banner.right, top, side, side)
    placed = [placing for placing in placings if placing.place in beat.places]
    for placing, box in zip(placed, ends, strict=False):
        pose = Pose(mood_of(placing, len(placings)), ghost=placing.ghost)
        draw_character(pen, character_of(placing.seat), box, pose)


def _captions(beat: Beat, placings: Sequence[Placing]) -> tuple[str, str]:
    """Return the words for the ribbon, and those for below it."""
    if beat.act is not Act.PLACE:
        return say("results.suspense"), ""
    placed = [placing for placing in placings if placing.place in beat.places]
    place = say(f"place.n{placed[0].place}")
    reason = say("results.survivors_first") if placed[0].ghost else ""
    if len(placed) > 1:
        return say("results.place_tied", place=place), reason
    return say("results.place", place=place, name=placed[0].name), reason
