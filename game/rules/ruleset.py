"""The choices that a table agrees on before it plays."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .cards import Bank, Suit

MIN_PLAYERS, MAX_PLAYERS = 2, 12
MAX_DECKS = 4


class Influence(StrEnum):
    LIFE = "life"
    GIFT = "gift"
    DEATH = "death"
    SUMMON = "summon"


class Ranking(StrEnum):
    SURVIVORS_FIRST = "survivors_first"
    MOST_CARDS = "most_cards"


class Influences(NamedTuple):
    """Which suit has which influence."""

    hearts: Influence = Influence.LIFE
    clubs: Influence = Influence.GIFT
    spades: Influence = Influence.DEATH
    diamonds: Influence = Influence.SUMMON

    def of(self, suit: Suit) -> Influence:
        return self["HCSD".index(suit)]


@dataclass(frozen=True, slots=True)
class Rules:
    jokers: bool = False
    decks: int | None = None  # None is `auto`
    ranking: Ranking = Ranking.SURVIVORS_FIRST
    influences: Influences = Influences()  # noqa: RUF009 (a tuple, so safe to share)

    def __post_init__(self) -> None:
        if self.decks is not None and not 1 <= self.decks <= MAX_DECKS:
            raise ValueError(f"decks must be 1 to {MAX_DECKS}, or None for auto, not {self.decks}")

    def decks_for(self, players: int) -> int:
        return self.decks or (players + 3) // 4

    def full_bank(self, players: int) -> Bank:
        return Bank.full(self.decks_for(players), self.jokers)
