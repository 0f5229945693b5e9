"""Effects and music. Without a device or a file, the game plays on in silence."""

from .catalogue import FLIPS
from .controls import Audio

__all__ = ["FLIPS", "Audio"]
