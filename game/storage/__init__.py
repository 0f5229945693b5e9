"""What the game keeps: records, saves, finished games, statistics and high scores."""

from ..refusal import Refusal

__all__ = ["Refusal"]
