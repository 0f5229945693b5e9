"""What the players have seen. It trails the engine, so that nothing spoils a reveal."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Rect

from game.rules import Card, Phase, State, Suit
from game.rules.jokers import agreed_suits
from game.rules.prospects import in_effect
from game.text.message import Sentences

from ...kit.art import SUIT_ORDER
from ...kit.pen import Pen
from ...kit.timeline import Tween
from ..layout import TableLayout

# Places are looked up when they are drawn, so a resize in mid-flight does no harm.
Spot = Callable[[TableLayout], Rect]
Painter = Callable[[Pen, TableLayout, float], None]

NEVER = Tween(float("inf"))


def bank_spot(layout: TableLayout) -> Rect:
    return layout.top_of_bank


def slot_spot(index: int, count: int) -> Spot:
    return lambda layout: layout.slot(index, count)


def pile_spot(seat: int) -> Spot:
    return lambda layout: layout.pile(seat)


@dataclass(eq=False, slots=True)
class Sprite:
    card: Card
    target: Spot
    source: Spot = bank_spot
    suit: Suit | None = None  # None for a joker that is not fixed yet
    travel: Tween = field(default_factory=Tween)
    flip: Tween = field(default_factory=Tween)  # face up from half way
    tremble: Tween = field(default_factory=Tween)

    def fly(self, target: Spot, travel: Tween) -> None:
        self.source, self.target, self.travel = self.target, target, travel


@dataclass(slots=True)
class Effect:
    age: Tween
    paint: Painter


class Shown:
    def __init__(self, state: State) -> None:
        self.row: list[Sprite] = []
        self.flying: list[Sprite] = []
        self.effects: list[Effect] = []
        self.banner: Effect | None = None
        self.line: Sentences = ()  # what just happened, and why
        self.links: dict[Suit, Tween] = {}  # armed suits
        self.bumps: dict[int, Tween] = {}  # a seat's count swells as a card lands
        self.outcomes = 0  # influences and Aces so far: each outdates what was being explained
        self.shuffle = Tween()
        self.darkness = Tween()  # the room goes dark for the Ace
        self.settle(state)
        self.tiles = dict.fromkeys(
            SUIT_ORDER, (state, self.firing)
        )  # what each tile goes by; they change in a ripple

    def settle(self, state: State) -> None:
        """Agree with the engine."""
        self.state = state
        self.bank = len(state.bank)
        self.piles = [len(pile) for pile in state.piles]
        self.places = state.places()
        self.out = set(state.out)
        self.actor = None if state.phase is Phase.OVER else state.player
        self.contenders = state.contenders
        self.to_come = (
            state.to_draw if state.phase in (Phase.DEATH, Phase.SUMMON) else 0
        )  # cards still to come
        self.named = state.named
        self.declared = False
        effect = in_effect(state)
        self.firing = effect.suit if effect else None
        if [sprite.card for sprite in self.row] != list(state.row):
            self._lay_row(state)

    @property
    def leaders(self) -> list[int]:
        return [
            seat
            for seat, place in enumerate(self.places, 1)
            if place == 1 and self.state.pile(seat)
        ]

    def _lay_row(self, state: State) -> None:
        suits = agreed_suits(state.readings)
        self.row = []
        for index, card in enumerate(state.row):
            spot = slot_spot(index, len(state.contenders) or len(state.row) + self.to_come)
            suit = suits[index] if index < len(suits) else None if card.is_joker else card.suits[0]
            self.row.append(Sprite(card, spot, spot, suit))
        self.links = {
            suit: Tween()
            for suit in Suit
            if all(suit in reading.armed for reading in state.readings)
        }
