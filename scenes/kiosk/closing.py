"""The kiosk's results: the usual ceremony, at the visit's pace, which moves on by itself."""

from game.phones.messages import View
from game.play import Match
from game.play.visit_pace import CLEAREST, USUAL_VISIT

from ..input.intents import Intent
from ..kit.colours import GOLD
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.style import TITLE
from ..kit.text.words import say
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen
from ..stage.canvas import Canvas
from ..stage.scene import Leave, Scene
from .sponsor import Sponsor
from .visits import Visits

USUAL_SPEED = 1.8  # of the ceremony, in a visit of the usual length
SUMMARY_SHARE = 1 / 15  # of a visit, for which the summary stays
SHORTEST_SUMMARY, LONGEST_SUMMARY = 4, 20  # seconds


class Closing(Scene):
    """Wraps the results screen, and adds the logo and the news of a high score to its summary."""

    self_timed = True

    def __init__(
        self, context: Context, visits: Visits, sponsor: Sponsor, match: Match, results: Screen
    ) -> None:
        self._context, self._sponsor, self.results = context, sponsor, results
        visits.finish(match, context.time)
        self._has_high_score = bool(visits.high_scores)
        visit_seconds, speed = context.settings.kiosk.visit_seconds, context.settings.speed
        self._speed = max(1, min(USUAL_SPEED * USUAL_VISIT / visit_seconds, CLEAREST / speed))
        self._summary_left = max(
            SHORTEST_SUMMARY, min(SUMMARY_SHARE * visit_seconds, LONGEST_SUMMARY)
        )

    @property
    def label(self) -> str:
        return self.results.label

    @property
    def mirrored(self) -> bool:
        return self.results.mirrored

    def buttons(self) -> list[Button]:
        """Return the summary's button. There is none until the ceremony has reached it."""
        return self.results.buttons()

    def handle(self, intent: Intent) -> Leave | None:
        return self.results.handle(intent)

    def update(self, dt: float) -> Leave | None:
        """Play the ceremony, and go on when the summary has had its time."""
        if not self.buttons():
            return self.results.update(dt * self._speed)
        self._summary_left -= dt
        return self.results.update(dt) if self._summary_left > 0 else self.results.back()

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        return self.results.phone_view(device, is_on_top)

    def draw(self, canvas: Canvas) -> None:
        """Draw the results, with the logo on one side of the button and the news on the other."""
        self.results.draw(canvas)
        if not self.buttons():
            return
        pen = Pen(canvas, self._context.style)
        area, portrait = pen.style.area, pen.style.portrait
        self._sponsor.draw_logo(pen, area(1.5, 90.5, 24, 9) if portrait else area(3, 85.5, 28, 13))
        if self._has_high_score:
            box = area(75, 92, 23, 6) if portrait else area(67, 87, 30, 11)
            pen.headline(say("kiosk.high_score"), box, TITLE, GOLD)
