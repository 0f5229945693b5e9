"""What the players have seen. It trails the engine, so that nothing spoils a reveal."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from game.play.stakes import ace_chance, best_placed
from game.rules import Card, Phase, State, Suit
from game.rules.jokers import agreed_suits
from game.text.message import Message

from ...kit.cast import Mood
from ...kit.pen import Pen
from ...kit.timeline import Tween
from ..layout import TableLayout

# Places are looked up when they are drawn, so a resize in mid-flight does no harm.
Locator = Callable[[TableLayout], Rect]
Painter = Callable[[Pen, TableLayout, float], None]  # draws an effect at a moment from 0 to 1

NEVER = Tween(float("inf"))
HOTTER_FROM = (3, 5, 7, 10)  # the lengths at which a row gets one step hotter
FIRE_FROM = 2  # the heat at which the row catches fire, and starts to shake
_INFLUENCE_PHASES = (Phase.GIFT, Phase.NAME, Phase.SUMMON, Phase.DEATH)


def bank_spot(layout: TableLayout) -> Rect:
    return layout.top_of_bank


def slot_spot(index: int, count: int) -> Locator:
    """A place in a row of so many cards."""
    return lambda layout: layout.slot(index, count)


@dataclass(eq=False, slots=True)
class Sprite:
    """A card that is in the row or in the air."""

    card: Card
    target: Locator
    source: Locator = bank_spot
    suit: Suit | None = None  # None for a joker that is not fixed yet
    travel: Tween = field(default_factory=Tween)  # from the source to the target
    flip: Tween = field(default_factory=Tween)  # face up from half way
    tremble: Tween = field(default_factory=Tween)

    def fly(self, target: Locator, travel: Tween) -> None:
        """Send the card on from where it was going."""
        self.source, self.target, self.travel = self.target, target, travel


class Effect(NamedTuple):
    """Something that is drawn over the table for a moment."""

    age: Tween
    paint: Painter


class SignFace(Enum):
    KEEP = auto()
    LOSE = auto()
    RIGHT = auto()
    WRONG = auto()

    @property
    def is_guess(self) -> bool:
        """Whether the turn is still to be decided."""
        return self in (SignFace.KEEP, SignFace.LOSE)


class Sign(NamedTuple):
    face: SignFace
    burns: bool  # its holder is on a streak
    raising: Tween


class Shown:
    """Everything that the view draws. Only the choreography changes it."""

    def __init__(self, state: State) -> None:
        self.row: list[Sprite] = []
        self.flying: list[Sprite] = []
        self.links: dict[Suit, Tween] = {}  # the armed suits, and the snap of each one's link
        self.firing: Suit | None = None  # the suit whose influence is being played out
        self.caption: Message | None = None  # why something has just happened
        self.tip: Message | None = None  # it goes when the next outcome or turn comes
        self.exhibit: Card | None = None  # a card that a lesson holds up over the empty row
        self.opening_rounds = 0  # of the opening draw, so far
        self.outcomes = 0  # influences and Aces so far: each outdates what was being explained
        self.effects: list[Effect] = []
        self.banner: Effect | None = None
        self.reactions: dict[int, tuple[Mood, Tween]] = {}  # by seat: a face pulled for a moment
        self.bubbles: dict[int, tuple[str, Tween]] = {}  # by seat: what its character is saying
        self.signs: dict[int, Sign] = {}
        self.revealed = 0  # how many of the round's moves have shown their card
        self.bumps: dict[int, Tween] = {}  # a pile's count swells as a card lands
        self.last_actor: int | None = None  # who walks back while the actor steps forward
        self.stepping = Tween()
        self.jolt = Tween()  # the counter pops and a hot row shakes as a card turns over
        self.shuffle = Tween()
        self.darkness = Tween()  # the room goes dark for the Ace
        self.position = 0  # counts the positions shown, to tell cheaply when one has gone
        self.settle(state)

    def settle(self, state: State) -> None:
        """Agree with the engine."""
        self.state = state  # the last position that has been shown in full
        self.position += 1
        self.decided = False  # a card has since ended what `state` was waiting for
        self.bank = len(state.bank)
        self.piles = [len(pile) for pile in state.piles]
        self.out = set(state.out)
        self.crowned = best_placed(state)
        self.ace_chance = ace_chance(state)
        self.contenders = state.contenders  # in the opening draw
        self.named = state.named
        self.declared = False  # THE LAST CARD has been called, and is on its way
        self.actor = None if state.phase in (Phase.OPENING, Phase.OVER) else state.player
        # The empty places of a DEATH or a SUMMON.
        self.to_come = state.to_draw if state.phase in (Phase.DEATH, Phase.SUMMON) else 0
        if state.phase not in _INFLUENCE_PHASES:
            self.firing = None
        if [sprite.card for sprite in self.row] != list(state.row):
            self._lay_row(state)

    @property
    def heat(self) -> int:
        """How exciting the row is, from 0 to 4."""
        if self.state.phase is Phase.OPENING:
            return 0
        return sum(len(self.row) >= length for length in HOTTER_FROM)

    def _lay_row(self, state: State) -> None:
        fixed = dict(enumerate(agreed_suits(state.readings)))
        self.row = []
        for index, card in enumerate(state.row):
            spot = slot_spot(index, len(state.contenders) or len(state.row) + self.to_come)
            suit = fixed.get(index) if card.is_joker else card.suits[0]
            self.row.append(Sprite(card, spot, spot, suit))
        armed = frozenset.intersection(*(reading.armed for reading in state.readings))
        self.links = dict.fromkeys(armed, Tween())
