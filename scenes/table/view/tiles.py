"""The four tiles: what each suit would do now."""

from typing import NamedTuple

from pygame import Rect

from game.play.stakes import telling_chance
from game.rules import Arming, Influence, Phase, State, Suit, outlook
from game.text.message import Message
from game.text.narration import prospect

from ...kit import art, props
from ...kit.colours import DANGER, GOLD, INK, PAPER, SAFE, SUITS, mix
from ...kit.pen import Pen, sketched
from ...kit.rects import inset, rows
from ...kit.style import BODY, HEADING
from ...kit.text.words import in_words, say
from ..board import Board
from ..layout import TableLayout

Points = tuple[tuple[Suit, int], ...]  # each suit's, if it is the last card


class TileText(NamedTuple):
    suit: Suit
    influence: Influence
    lit: bool = False  # it is armed, or its influence is happening
    effect: Message | None = None  # None while the suit can do nothing
    chance: int | None = None  # the percentage for the next card, where it matters
    armed: Arming = Arming.NO
    costly: bool = False  # it would cost the player the row


def tile_of(
    state: State, suit: Suit, firing: Suit | None, decided: bool, with_odds: bool
) -> TileText:
    """Work out a suit's tile from what has been shown."""
    influence = state.rules.influences.of(suit)
    if decided or state.phase not in (Phase.TURN, Phase.JOKER):
        return TileText(suit, influence, lit=suit is firing)
    now = outlook(state, suit)
    chance = telling_chance(state, suit) if with_odds else None
    costly = influence is Influence.GIFT and bool(state.others())
    lit = now.armed is Arming.YES
    return TileText(suit, influence, lit, prospect(now, state), chance, now.armed, costly)


def draw_tiles(pen: Pen, board: Board, points: Points = ()) -> None:
    """Draw each suit's tile, with the `points` that it would score in the Descent."""
    shown, odds = board.shown, board.shows_odds
    _draw_tiles(pen, board.layout, shown.state, shown.firing, shown.decided, odds, points)


@sketched
def _draw_tiles(
    pen: Pen,
    layout: TableLayout,
    state: State,
    firing: Suit | None,
    decided: bool,
    with_odds: bool,
    points: Points,
) -> None:
    for suit, box in zip(art.SUIT_ORDER, layout.tiles, strict=True):
        tile = tile_of(state, suit, firing, decided, with_odds)
        _draw_tile(pen, box, tile, dict(points).get(suit, 0))


def _draw_tile(pen: Pen, box: Rect, tile: TileText, points: int) -> None:
    colour = SUITS[tile.suit]
    if tile.lit:
        pen.lit_plate(box, colour)
    else:
        pen.plate(box, mix(pen.palette.panel, colour, 0.14), colour)
    inner = inset(box, pen.px(0.8), pen.px(0.9))
    heading, words = rows(inner, (9, 10))
    heading.h = min(heading.h, heading.w // 5)
    if tile.effect is None:
        heading.centery = inner.centery
    ink = INK if tile.lit else colour
    pen.suit_heading(heading, tile.suit, tile.influence, ink, with_icon=False)
    if tile.effect:
        bottom = words.bottom - pen.px(0.9)  # a tag may sit on the bottom edge
        words = Rect(words.x, heading.bottom, words.w, bottom - heading.bottom)
        text = in_words(tile.effect)
        if pen.style.portrait:  # a narrow tile has a line for each half of what DEATH does
            text = text.replace(", ", ",\n")
        doubt = "?" if tile.influence is Influence.SUMMON else ""  # it scores only if it succeeds
        if points:
            room = inset(words, 0, -pen.px(0.6))
            pen.headline(f"+{points}{doubt}", room, HEADING, INK if tile.lit else GOLD)
        else:
            pen.text(text, words, BODY, INK if tile.lit else PAPER)
    _draw_tag(pen, box, tile)


def _draw_tag(pen: Pen, box: Rect, tile: TileText) -> None:
    """An armed suit is a red warning if it would cost the row, and else a green invitation."""
    at = box.centerx, box.bottom + pen.px(0.3)
    if tile.armed is Arming.NO:
        if tile.chance is not None:
            fill = mix(SUITS[tile.suit], INK, 0.6)
            pen.tag(say("common.percent", n=tile.chance), at, box.w, fill)
        return
    key = f"tile.armed_{tile.armed}" if tile.chance is None else f"tile.armed_{tile.armed}_odds"
    colour = DANGER if tile.costly else SAFE
    pen.tag(say(key, n=tile.chance), at, box.w * 3 // 4, colour)
    sign = props.outlined("warning" if tile.costly else "spark", pen.px(4.4), colour)
    for x in (box.left + pen.px(1.4), box.right - pen.px(1.4)):
        pen.image(sign, (x, at[1]))
