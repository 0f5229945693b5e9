"""House rules, for the next match."""

from pygame import Rect

from game.play.match import ROUNDS
from game.rules import MAX_DECKS, Influence, Ranking, Suit
from game.settings.settings import Length

from ..kit.art import SUIT_ORDER
from ..kit.colours import SUITS
from ..kit.pen import Pen
from ..kit.text.words import influence_name, say, suit_name
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen, stepped

TIMERS = (0, 5, 10, 15, 20, 30, 60)  # seconds for a turn; 0 is no timer
DECKS = (None, *range(1, MAX_DECKS + 1))  # None lets the number of seats decide


class HouseRules(Screen):
    """The screen that changes the rules. A match that is under way keeps its own."""

    def buttons(self) -> list[Button]:
        boxes = self.column(10, top=13, bottom=81, width=62)
        rounds, timer, jokers, decks, length, ranking, *suits = boxes
        return [
            self.setting("rounds", rounds, ROUNDS),
            self.setting("turn_timer", timer, TIMERS, _timer_name),
            self.switch("jokers", jokers),
            self.setting("decks", decks, DECKS, lambda n: str(n) if n else say("rules.auto")),
            self.setting("length", length, tuple(Length), lambda value: say(f"rules.{value}")),
            self.setting("ranking", ranking, tuple(Ranking), lambda value: say(f"rules.{value}")),
            *(self._influence(suit, box) for suit, box in zip(SUIT_ORDER, suits, strict=True)),
            self.back_button(self.footer(1)[0]),
        ]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("rules.title"))
        if here := self.cursor.at(self.buttons()):
            influence = getattr(self.context.settings.influences, here.key, None)
            key = f"help.influences.{influence}" if influence else f"rules.about.{here.key}"
            pen.text(say(key), pen.style.area(5, 81.5, 90, 6.5), outlined=True)

    def _influence(self, suit: Suit, box: Rect) -> Button:
        influences, key = self.context.settings.influences, suit.name.lower()
        now = influences.of(suit)

        def step(by: int) -> None:
            changed = influences._replace(**{key: stepped(tuple(Influence), now, by)})
            self.context.preferences.choose(influences=changed)

        name, colour = influence_name(now), SUITS[suit]
        return Button(key, box, suit_name(suit), step=step, value=name, colour=colour)


def _timer_name(seconds: int) -> str:
    return say("rules.seconds", n=seconds) if seconds else say("common.off")
