"""The one source of card randomness.

A card is a function of the seed, the move's number and the bank. Nothing is remembered between draws, so a resumed
game deals what the uninterrupted one would have, on every version of Python.
"""

from hashlib import blake2b

from ..rules import Bank, Card

SEEDS = 1_000_000_000  # short enough to read off the results screen and type again


def derive(*parts: object) -> int:
    """A well-mixed 64-bit number that depends on the parts alone."""
    return int.from_bytes(blake2b(" ".join(map(str, parts)).encode(), digest_size=8).digest())


def deal(seed: int, move_number: int, bank: Bank) -> Card:
    return bank.cards[derive("card", seed, move_number) % len(bank)]
