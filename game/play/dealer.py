"""The one source of card randomness.

A card depends only on the seed, the move's number and the bank. Nothing is remembered between
draws, so a resumed game deals what an uninterrupted one would have, on every version of Python.
"""

from hashlib import blake2b
from numbers import Real

from ..rules import Bank, Card
from ..rules.checks import wrong_type

SEEDS = 1_000_000_000  # short enough to read off the results screen and type again


def check_seed(seed: object) -> None:
    """Raise TypeError for a seed whose text might differ between runs, such as a `Random`."""
    if not isinstance(seed, int | str | bytes | tuple | Real | None):
        raise wrong_type("seed", seed, "a whole number")


def derive(*parts: object) -> int:
    """A well-mixed 64-bit number that depends on the parts alone."""
    text = " ".join(map(str, parts))
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())


def deal(seed: int, move_number: int, bank: Bank) -> Card:
    """Return the card that this move of a round draws from the bank."""
    return bank.cards[derive("card", seed, move_number) % len(bank.cards)]
