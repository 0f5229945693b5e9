"""The four influence tiles: what each suit would do now."""

from pygame import Rect

from game.rules import Arming, Outlook, Phase, odds, outlook
from game.rules.prospects import in_effect

from ...kit import art
from ...kit.colours import INFLUENCES, INK, PAPER, WHITE, mix
from ...kit.pen import Pen
from ...kit.rects import inset, rows
from ...kit.style import BODY
from ...kit.words import say
from ..board import Board
from ..narration import prospect


def draw_tiles(pen: Pen, board: Board) -> None:
    shown = board.shown
    state = shown.state
    running = in_effect(state)
    choosing = state.phase in (Phase.TURN, Phase.JOKER) and not shown.firing
    chances = odds(state).suits if board.context.settings.odds and state.phase is Phase.TURN and choosing else None
    for suit, box in zip(art.SUIT_ORDER, board.layout.tiles, strict=True):
        now = running if running and running.suit is suit else outlook(state, suit)
        armed = now.armed if choosing else Arming.NO
        labels = [say(f"tile.armed_{armed}")] if armed is not Arming.NO else []
        labels += [say("tile.chance", n=round(100 * chances[suit]))] if chances else []
        lit = armed is Arming.YES or shown.firing is suit
        _draw_tile(pen, box, now, prospect(now, state, board.names), lit, faint=bool(shown.firing) and not lit)
        if labels:
            fill = WHITE if armed is not Arming.NO else mix(INFLUENCES[now.influence], INK, 0.62)
            pen.tag(" · ".join(labels), box.midtop, box.w, fill)


def _draw_tile(pen: Pen, box: Rect, now: Outlook, text: str, lit: bool, faint: bool) -> None:
    colour = mix(INFLUENCES[now.influence], INK, 0.45) if faint else INFLUENCES[now.influence]
    if lit:
        pen.lit_plate(box, colour)
    else:
        pen.plate(box, line=colour)
    inner = inset(box, pen.px(1.1), pen.px(0.7))
    inner = Rect(inner.x, inner.y + pen.px(0.9), inner.w, inner.h - pen.px(0.9))  # the tag sits on the top edge
    heading, words = rows(inner, (8, 11))
    pen.suit_heading(heading, now.suit, now.influence, INK if lit else colour)
    pen.text(text, words, BODY, INK if lit else pen.style.quiet if faint else PAPER)
