"""The order and the timing of the ceremony."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Act(Enum):
    """A part of the ceremony. They come in this order."""

    ENTRANCE = auto()  # everyone lines up, equally high
    PLACE = auto()  # one place is revealed; there is one of these for each, from the last up
    SUSPENSE = auto()  # the best two places are left
    VERDICT = auto()  # they are revealed together, because either would give the other away
    WINNER = auto()  # the winner fills the screen
    SUMMARY = auto()  # the standings, the chart, the awards and the buttons


class Beat(NamedTuple):
    act: Act
    seconds: float  # at normal speed
    sound: str = ""  # played as it begins
    places: tuple[int, ...] = ()  # those that it reveals


# For each act but PLACE: its seconds, and its sound.
FINALE = {
    Act.ENTRANCE: (0.7, ""),
    Act.SUSPENSE: (1.45, "drumroll"),  # the length of the roll
    Act.VERDICT: (0.6, "place"),
    Act.WINNER: (2.2, "fanfare"),
}
MID_MATCH = {
    Act.ENTRANCE: (0.6, ""),
    Act.SUSPENSE: (0.5, ""),
    Act.VERDICT: (0.5, "place"),
    Act.WINNER: (1.4, "fanfare"),
}
# The seconds for one place, and the most for all of them together.
FINALE_PLACES, MID_MATCH_PLACES = (0.7, 4.6), (0.45, 2.5)


def brief_programme(places: Sequence[int]) -> list[Beat]:
    """Return the ceremony for someone who plays alone: every place at once, and the winner."""
    return [
        Beat(Act.ENTRANCE, 0.3),
        Beat(Act.VERDICT, 0.6, "place", tuple(sorted(set(places)))),
        Beat(Act.WINNER, 1.3, "fanfare"),
        Beat(Act.SUMMARY, float("inf")),
    ]


def programme(places: Sequence[int], finale: bool) -> list[Beat]:
    """Return the ceremony for these places. It is shorter when it is not the match's `finale`."""
    acts = FINALE if finale else MID_MATCH
    for_one, for_all = FINALE_PLACES if finale else MID_MATCH_PLACES
    best_first = sorted(set(places))
    best_two, others = tuple(best_first[:2]), best_first[2:]
    seconds = min(for_one, for_all / max(1, len(others)))
    return [
        Beat(Act.ENTRANCE, *acts[Act.ENTRANCE]),
        *(Beat(Act.PLACE, seconds, "place", (place,)) for place in reversed(others)),
        Beat(Act.SUSPENSE, *acts[Act.SUSPENSE]),
        Beat(Act.VERDICT, *acts[Act.VERDICT], best_two),
        Beat(Act.WINNER, *acts[Act.WINNER]),
        Beat(Act.SUMMARY, float("inf")),
    ]
