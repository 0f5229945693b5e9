"""What a character can feel, and the parts that show it."""

from enum import Enum
from typing import NamedTuple


class Expression(NamedTuple):
    """The parts that show a mood, by their names in tools/art/cast/."""

    eyes: str
    brows: str
    mouth: str
    arms: tuple[str, str]  # on the left and on the right of the picture
    extras: tuple[str, ...] = ()  # sweat, tears and the like


class Mood(Enum):
    """A feeling that every character can show. Each body has a "resting" look of its own."""

    CALM = Expression("resting", "resting", "resting", ("resting_left", "resting_right"))
    KEEN = Expression("keen", "keen", "eager", ("hip", "fist"))
    NERVOUS = Expression("worried", "worried", "wobble", ("clasp", "clasp"), ("sweat",))
    TERRIFIED = Expression("wide", "worried", "scream", ("cheek", "cheek"), ("panic",))
    HAPPY = Expression("smiling", "arched", "grin", ("down", "thumb"), ("blush",))
    GLOATING = Expression("sly", "cocked", "smug", ("hip", "hip"), ("sparkle",))
    CHEERING = Expression("laughing", "high", "laugh", ("up", "up"), ("blush",))
    WINCING = Expression("squeezed", "worried", "grimace", ("cheek", "clasp"))
    SAD = Expression("sad", "worried", "frown", ("limp", "limp"), ("tears",))
    ANGRY = Expression("angry", "angry", "snarl", ("fist", "fist"), ("vein",))
    SHOCKED = Expression("wide", "high", "gasp", ("out", "out"), ("startle",))
    DOUBTING = Expression("doubting", "cocked", "flat", ("hip", "out"), ("question",))


class Pose(NamedTuple):
    """How a character looks at one moment."""

    mood: Mood = Mood.CALM
    gaze: tuple[int, int] = (0, 0)  # rightwards and downwards, each -1, 0 or 1
    blink: bool = False
    ghost: bool = False  # busted: pale and floating, with a halo
