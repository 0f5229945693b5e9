"""The bank, the demon who lives in it, and the chance of meeting him."""

from fractions import Fraction
from math import ceil, pi, sin

import pygame
from pygame import Surface

from game.play.stakes import percent
from game.rules import ACE, Phase

from ...kit import art, shapes
from ...kit.cache import cached
from ...kit.cast import Mood, Pose, draw_demon_claws, draw_peeking_demon
from ...kit.colours import DANGER, GOLD, INK, PAPER, SAFE, ink_on
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, inset
from ...kit.style import LABEL, TITLE
from ...kit.text.words import say
from ...kit.timeline import breath
from ..animation.choreography import DEMON_IS_OUT
from ..board import Board
from ..layout import TableLayout
from .cast import BLINK_EVERY, BLINK_LASTS, NERVOUS_FROM, TERRIFIED_FROM

LAYERS = 12  # card edges under a full bank
SHYEST = 0.3  # the demon's boldness at a full bank


def draw_bank(pen: Pen, board: Board) -> None:
    """Draw the bank with its count, the demon behind it, and the Ace's chance underneath."""
    shown, layout, now = board.shown, board.layout, board.now
    top = layout.top_of_bank
    # He has left only once the Ace is face up, and not while it lies face down.
    has_left = any(s.card == ACE and s.flip.at(now) >= 0.5 for s in (*shown.row, *shown.flying))
    boldness = None if has_left or not shown.bank else _boldness(board)
    if boldness is not None:
        blink = board.time % BLINK_EVERY < BLINK_LASTS
        mood = Mood.GLOATING if shown.bank <= DEMON_IS_OUT else Mood.CALM
        draw_peeking_demon(pen, top, boldness, Pose(mood, (-1, 0), blink))
    layers = ceil(LAYERS * shown.bank / board.full_bank)
    if shown.bank:
        pen.canvas.put(_stack(top.h, layers, layout.card_height, board.card_back), top.topleft)
    shuffle = shown.shuffle.at(now)
    for way in (-1, 1) if shuffle < 1 else ():
        spread = way * abs(sin(shuffle * 3 * pi)) * top.w * 0.3
        back = art.small_back(top.h, layout.card_height, board.card_back)
        pen.image(back, (top.centerx + spread, top.centery - spread / 5))
    if boldness is not None:
        draw_demon_claws(pen, top, boldness)
    _draw_count(pen, layout, shown.bank)
    if shown.ace_chance is not None and not shown.decided:
        is_run = shown.state.phase in (Phase.DEATH, Phase.SUMMON)
        _draw_chance(pen, layout, shown.ace_chance, is_run, board.shows_odds)


def _boldness(board: Board) -> float:
    """From shy at a full bank to 1 at a thin one. He bobs up and down a little."""
    if board.shown.exhibit:
        return 1
    gone = (board.full_bank - board.shown.bank) / (board.full_bank - DEMON_IS_OUT)
    bob = 0 if board.style.reduced_motion else 0.08 * breath(board.time, 3.4, steps=4)
    return min(1, SHYEST + (1 - SHYEST) * gone) - bob


@cached.cheap
def _stack(height: int, layers: int, master: int, design: str) -> Surface:
    back, rise = art.small_back(height, master, design), height / 90
    size = back.width + round(rise * LAYERS / 2), back.height + round(rise * LAYERS)
    stack = Surface(size, pygame.SRCALPHA)
    for layer in reversed(range(layers)):
        stack.blit(back, (layer * rise / 2, layer * rise))
        if layer % 2:  # each pair of edges is darker than the one above
            stack.fill((232, 226, 244), special_flags=pygame.BLEND_RGB_MULT)
    return stack


@sketched
def _draw_count(pen: Pen, layout: TableLayout, cards: int) -> None:
    top = layout.top_of_bank
    side, centre = top.w * 0.6, top.center
    if art.is_back_replaced():
        side, centre = top.w * 0.5, (top.left, top.bottom - top.w // 8)
    pen.image(shapes.disc(round(side), INK, pen.palette.glow, pen.px(0.35)), centre)
    pen.headline(str(cards), centred(centre, side * 0.8, side * 0.7), TITLE)


@sketched
def _draw_chance(
    pen: Pen, layout: TableLayout, chance: Fraction, is_run: bool, with_figure: bool
) -> None:
    box = layout.meter
    if chance >= TERRIFIED_FROM:
        level, colour, fill = "high", DANGER, DANGER
    elif chance >= NERVOUS_FROM:
        level, colour, fill = "rising", GOLD, None
    else:
        level, colour, fill = "low", SAFE, None
    if chance == 1:
        text = say("bank.certain")
    elif not with_figure:
        text = say(f"bank.{level}")
    elif is_run:
        text = say("bank.run_odds", n=percent(chance))
    else:
        text = say("bank.odds", n=chance.denominator)
    pen.plate(box, fill, PAPER if fill else colour, bold=bool(fill))
    pen.headline(text, inset(box, pen.px(1), 0), LABEL, ink_on(fill) if fill else PAPER)
