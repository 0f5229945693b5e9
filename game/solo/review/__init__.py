"""The review of a game: everyone's chance to win, and how much was luck and how much skill."""

from .reviewer import Decision, Review, Reviewer, review_of

__all__ = ["Decision", "Review", "Reviewer", "review_of"]
