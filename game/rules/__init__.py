"""The rules of the game, as functions that use no files, clock or randomness."""

from . import events
from .cards import ACE, Bank, Card, Suit
from .engine import apply, legal_moves
from .moves import CONTINUE, DRAW, LAST, IllegalMove, Move, Verb
from .prospects import Arming, Odds, Outlook, odds, outlook
from .ruleset import MAX_DECKS, MAX_PLAYERS, MIN_PLAYERS, Influence, Influences, Ranking, Rules
from .state import Phase, State, new_game

__all__ = [
    "ACE", "CONTINUE", "DRAW", "LAST", "MAX_DECKS", "MAX_PLAYERS", "MIN_PLAYERS",
    "Arming", "Bank", "Card", "IllegalMove", "Influence", "Influences", "Move", "Odds", "Outlook",
    "Phase", "Ranking", "Rules", "State", "Suit", "Verb",
    "apply", "events", "legal_moves", "new_game", "odds", "outlook",
]  # fmt: skip
