"""The four influence tiles: what each suit would do now."""

from pygame import Rect

from game.rules import Arming, Outlook, Phase, State, Suit, odds, outlook
from game.rules.prospects import in_effect
from game.text.narration import prospect

from ...kit import art
from ...kit.colours import INFLUENCES, INK, PAPER, WHITE, mix
from ...kit.pen import Pen, sketched
from ...kit.rects import inset, rows
from ...kit.style import BODY
from ...kit.words import in_words, say
from ..board import Board
from ..layout import TableLayout


def draw_tiles(pen: Pen, board: Board) -> None:
    for suit, (state, firing) in board.shown.tiles.items():
        _draw_suit(pen, board.layout, suit, state, firing, tuple(board.names), board.shows_odds)


@sketched
def _draw_suit(
    pen: Pen,
    layout: TableLayout,
    suit: Suit,
    state: State,
    firing: Suit | None,
    names: tuple[str, ...],
    show_odds: bool,
) -> None:
    box, running = layout.tiles[art.SUIT_ORDER.index(suit)], in_effect(state)
    now = running if running and running.suit is suit else outlook(state, suit)
    choosing = state.phase in (Phase.TURN, Phase.JOKER) and not firing
    armed = now.armed if choosing else Arming.NO
    lit = armed is Arming.YES or firing is suit
    _draw_tile(
        pen, box, now, in_words(prospect(now, state, names)), lit, faint=bool(firing) and not lit
    )
    labels = [say(f"tile.armed_{armed}")] if armed is not Arming.NO else []
    if show_odds and choosing and state.phase is Phase.TURN:
        labels.append(say("tile.chance", n=round(100 * odds(state).suits[suit])))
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
    inner = Rect(
        inner.x, inner.y + pen.px(0.9), inner.w, inner.h - pen.px(0.9)
    )  # the tag sits on the top edge
    heading, words = rows(inner, (8, 11))
    pen.suit_heading(heading, now.suit, now.influence, INK if lit else colour)
    pen.text(text, words, BODY, INK if lit else pen.style.quiet if faint else PAPER)
