"""The ceremony reveals the places and the winner. A round's results and an evening share it."""

from collections.abc import Sequence

from ..input.intents import Intent
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.text.words import say
from ..kit.widgets.screen import Screen
from ..stage.scene import Leave
from .placings import Placing, placing_in_words, winners_of
from .programme import Act, brief_programme, programme
from .reveal import draw_reveal
from .winner import WinnerShow

# Real seconds in which presses are ignored, because they were meant for what came before.
SETTLE = 0.6  # after the table, and after the winner appears, who stays this long at any speed
SETTLE_BUTTONS = 0.4  # after the buttons appear
QUIET_ABOVE = 2  # times normal speed: any faster, and the reveal's sounds would pile up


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
        """The part of the ceremony that is on screen."""
        return self._beats[self._index].act

    @property
    def keeps_a_secret(self) -> bool:
        """Achievements wait until the winner has had their moment."""
        return self.act is not Act.SUMMARY

    @property
    def counted(self) -> float:
        """The share of the seats whose place has been revealed, from 0 to 1."""
        revealed = {place for beat in self._beats[: self._index + 1] for place in beat.places}
        return sum(placing.place in revealed for placing in self.placings) / len(self.placings)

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
        """Draw the winner, or the places that have been revealed."""
        if self.act in (Act.WINNER, Act.SUMMARY):
            self._winner.draw(pen, self._elapsed)
        else:
            so_far, speed = self._beats[: self._index + 1], self.context.settings.speed
            draw_reveal(pen, self.placings, so_far, self._elapsed * speed, speed, say(self.opening))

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
