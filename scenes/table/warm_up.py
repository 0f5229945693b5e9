"""Lists the slow images that a turn may need, for the cache to make ahead."""

from collections.abc import Iterator, Sequence

from pygame import Surface

from game.play import Seat
from game.rules import State, Suit

from ..kit import art, particles
from ..kit.cast import Mood, Pose, character_of, images_of
from ..kit.colours import DANGER, GOLD, PAPER, SUITS
from ..kit.style import Style
from .layout import TableLayout

_ON_STAGE = (Mood.KEEN, Mood.NERVOUS, Mood.HAPPY, Mood.CHEERING, Mood.SHOCKED)
_IN_CHORUS = (Mood.HAPPY, Mood.WINCING)  # faces that the whole table may pull at once


def likely_images(
    style: Style, layout: TableLayout, state: State, seats: Sequence[Seat]
) -> Iterator[Surface]:
    """Yield them one by one, those that are wanted soonest first."""
    jokers = ("joker_red", "joker_black") if state.rules.jokers else ()
    for name in (*(suit.name.lower() for suit in Suit), "ace", *jokers):
        yield art.card_picture(name, layout.card_height)
    actor, following = (character_of(seats[n - 1]) for n in (state.player, state.next_player()))
    for mood in _ON_STAGE:
        yield from images_of(actor, layout.actor.h, Pose(mood))
    yield from images_of(following, layout.actor.h, Pose(Mood.KEEN))
    yield art.card_picture("ace", layout.spotlight.h)
    for number, (seat, place) in enumerate(zip(seats, layout.seats, strict=True), 1):
        for mood in _IN_CHORUS:
            pose = Pose(mood, ghost=number in state.out)
            yield from images_of(character_of(seat), place.figure.h, pose)
    for suit, colour in SUITS.items():
        glyph = f"influence_{state.rules.influences.of(suit)}"
        yield from particles.images_of(style, glyph, colour)
    for glyph, colour in (("spark", PAPER), ("spark", GOLD), ("suit_diamonds", DANGER)):
        yield from particles.images_of(style, glyph, colour)
