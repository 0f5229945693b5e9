"""The choices that a table agrees on before it plays."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from .cards import Bank, Suit
from .checks import as_flag, as_member, as_whole, check_type

MIN_PLAYERS = 2
MAX_PLAYERS = 12
MAX_DECKS = 4
_PLAYERS_PER_DECK = 4


class Influence(StrEnum):
    """What becomes of the row when a suit ends the turn. x is the length of the row.

    >>> Rules().influences.spades is Influence.DEATH
    True
    """

    LIFE = "life"  # the player keeps the row
    GIFT = "gift"  # the player gives the row to somebody else
    DEATH = "death"  # the player keeps the row, and the next player must draw x cards
    SUMMON = "summon"  # the player names a suit, and has x draws to find it and win the row


class Ranking(StrEnum):
    """How the seats are placed at the end.

    >>> Rules(ranking="most_cards").ranking is Ranking.MOST_CARDS
    True
    """

    SURVIVORS_FIRST = "survivors_first"  # those still in come first, and then piles decide
    MOST_CARDS = "most_cards"  # only the piles count


class _InfluencesFields(NamedTuple):
    hearts: Influence
    clubs: Influence
    spades: Influence
    diamonds: Influence


class Influences(_InfluencesFields):
    """Which suit has which influence. A suit that is left out keeps its usual one.

    >>> print(*Influences(clubs="death"))
    life death death summon
    """

    __slots__ = ()

    def __new__(
        cls,
        hearts: Influence | str = Influence.LIFE,
        clubs: Influence | str = Influence.GIFT,
        spades: Influence | str = Influence.DEATH,
        diamonds: Influence | str = Influence.SUMMON,
    ) -> Influences:
        given = zip(cls._fields, (hearts, clubs, spades, diamonds), strict=True)
        return super().__new__(cls, *(as_member(suit, value, Influence) for suit, value in given))

    def of(self, suit: Suit) -> Influence:
        return self["HCSD".index(suit)]  # the letters are in the order of the fields


@dataclass(frozen=True, slots=True)
class Rules:
    """The house rules. `Rules()` is the usual game, without jokers.

    >>> len(new_game(4, Rules(jokers=True, decks=2)).bank)
    107
    """

    jokers: bool = False  # each deck has a red and a black joker
    decks: int | None = None  # 1 to MAX_DECKS, or None for one deck to every four players
    ranking: Ranking = Ranking.SURVIVORS_FIRST
    influences: Influences = Influences()  # noqa: RUF009 (a tuple, so safe to share)

    def __post_init__(self) -> None:
        check_type("influences", self.influences, Influences)
        # A frozen dataclass can tidy its own fields only through `object`.
        object.__setattr__(self, "jokers", as_flag("jokers", self.jokers))
        object.__setattr__(self, "ranking", as_member("ranking", self.ranking, Ranking))
        object.__setattr__(self, "influences", Influences(*self.influences))  # after a `_replace`
        if self.decks is not None:
            decks = as_whole("decks (None for automatic)", self.decks, 1, MAX_DECKS)
            object.__setattr__(self, "decks", decks)

    def decks_for(self, players: int) -> int:
        """Return how many decks a table of this size plays with."""
        return self.decks or ceil(players / _PLAYERS_PER_DECK)

    def full_bank(self, players: int) -> Bank:
        """Return the bank that a table of this size starts with."""
        return Bank.full(self.decks_for(players), self.jokers)


def as_rules(rules: Rules | None) -> Rules:
    """Return the rules as they are, or the usual ones for None."""
    if rules is None:
        return Rules()
    check_type("rules", rules, Rules)
    return rules
