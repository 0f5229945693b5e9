"""Which effects and tunes exist, and how they are stored in the sounds folder."""

RATE = 44100  # frames a second; a frame is one 16-bit sample for each of the two speakers
FRAME_BYTES = 4

FLIPS = tuple(f"flip_{step:02}" for step in range(12))  # one for each card of a row, rising
EFFECTS = (
    *("move", "confirm", "back", "deny", "whoosh", "join", "leave", "ready", "tick", "go"),
    *("slide", *FLIPS, "suspense", "declare", "link", "joker", "land", "shuffle"),
    *("life", "gift", "death", "summon", "hit", "miss", "survive", "ace"),
    *("turn", "leader", "warning", "heartbeat", "cheer", "boo", "guess", "right"),
    *("haul_small", "haul_big", "haul_huge", "step", "pop", "ghost", "demon"),
    *("place", "drumroll", "fanfare", "award", "highscore"),
)

# A tune is made of stems, which are layers that play together. Each row gives one stem's volume
# at tensions 0, 1/3, 2/3 and 1.
TABLE_STEMS = (
    (1.0, 0.95, 0.85, 0.75),  # calm: chords and melody
    (0.0, 0.65, 1.0, 1.0),  # drive: drums and bass
    (0.0, 0.0, 0.45, 1.0),  # peril: fast, high parts
)
TUNES = {
    "menu": ((1.0, 1.0, 1.0, 1.0),),
    "neon": TABLE_STEMS,
    "reef": TABLE_STEMS,
    "ember": TABLE_STEMS,
}
DEFAULT_TUNE = "neon"  # for a theme that has no tune of its own

PIECES = 16  # files for each tune; each holds two bars of every stem, one stem after another
MARGIN = 2048  # extra frames before and after each stem's two bars, taken from the pieces beside it


def piece_file(tune: str, index: int) -> str:
    """The path of one piece of a tune, within the sounds folder."""
    return f"music/{tune}/{index:02}.ogg"


def tune_for(track: str, theme: str) -> str:
    """The tune to play on a track: the menu's own, or at the table the theme's."""
    if track == "menu":
        return "menu"
    if theme in TUNES and theme != "menu":
        return theme
    return DEFAULT_TUNE


def stem_volumes(tune: str, tension: float) -> list[float]:
    """The volume of each stem of a tune, at a tension from 0 to 1."""
    column = min(int(tension * 3), 2)
    past = tension * 3 - column
    return [row[column] + (row[column + 1] - row[column]) * past for row in TUNES[tune]]
