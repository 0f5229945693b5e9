"""Playing: seats, the dealer, matches and the game record."""

from .match import Match
from .record import Record, Step
from .seats import Seat

__all__ = ["Match", "Record", "Seat", "Step"]
