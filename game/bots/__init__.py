"""Bots: a state and a random generator in, a legal move out."""

from collections.abc import Callable
from random import Random

from ..rules import Move, State, legal_moves

Bot = Callable[[State, Random], Move]

BOTS: dict[str, Bot] = {"random": lambda state, rng: rng.choice(legal_moves(state))}
