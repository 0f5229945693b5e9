"""House rules, for the next match."""

from pygame import Rect

from game.play.match import ROUNDS
from game.rules import MAX_DECKS, Influence, Ranking, Suit

from ..kit.art import SUIT_ORDER
from ..kit.buttons import Button
from ..kit.colours import INFLUENCES
from ..kit.pen import Pen
from ..kit.screen import Screen, stepped
from ..kit.words import influence_name, say, suit_name

TIMERS = (0, 5, 10, 15, 20, 30, 60)


class HouseRules(Screen):
    def buttons(self) -> list[Button]:
        rounds, timer, jokers, decks, ranking, *suits = self.column(9, 14, 81, width=62)
        return [
            self.setting("rounds", rounds, ROUNDS),
            self.setting(
                "turn_timer",
                timer,
                TIMERS,
                lambda n: say("rules.seconds", n=n) if n else say("common.off"),
            ),
            self.switch("jokers", jokers),
            self.setting(
                "decks",
                decks,
                (None, *range(1, MAX_DECKS + 1)),
                lambda n: str(n or say("rules.auto")),
            ),
            self.setting("ranking", ranking, tuple(Ranking), lambda value: say(f"rules.{value}")),
            *(self._influence(suit, box) for suit, box in zip(SUIT_ORDER, suits, strict=True)),
            self.back_button(self.footer(1)[0]),
        ]

    def paint(self, pen: Pen) -> None:
        self.title(pen, say("rules.title"))
        if here := self.cursor.at(self.buttons()):
            influence = getattr(self.context.settings.influences, here.key, None)
            text = (
                say(f"help.influences.{influence}") if influence else say(f"rules.about.{here.key}")
            )
            pen.text(text, pen.style.area(5, 81.5, 90, 6.5), outlined=True)

    def _influence(self, suit: Suit, box: Rect) -> Button:
        influences, key = self.context.settings.influences, suit.name.lower()
        now = influences.of(suit)

        def step(by: int) -> None:
            self.context.preferences.choose(
                influences=influences._replace(**{key: stepped(tuple(Influence), now, by)})
            )

        return Button(
            key, box, suit_name(suit), step=step, value=influence_name(now), colour=INFLUENCES[now]
        )
