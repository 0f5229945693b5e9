"""Rasterises what a table opens with, just ahead of its entrance."""

from collections.abc import Iterator
from itertools import count

from ..kit import art
from ..kit.cast import prepare_pose
from .board import Board


class Entrance:
    """Holds back the bank, each seat and then the deal, until its art is ready."""

    def __init__(self, board: Board) -> None:
        self._board = board
        board.waits_for_art = True
        self._coming = -1  # what `_work` is for, as `Board.has_entered` counts
        self._work: Iterator[bool] = iter(())

    def do_a_piece(self, band: int, is_busy: bool) -> None:
        """Rasterise about `band` pixels, unless the frame is busy."""
        board = self._board
        coming = next(step for step in count() if not board.has_entered(step))
        if coming != self._coming:
            self._coming, self._work = coming, self._art_for(coming, band)
        board.waits_for_art = is_busy or next(self._work, False)

    def _art_for(self, step: int, band: int) -> Iterator[bool]:
        board, height = self._board, self._board.layout.card_height
        if step == 0:
            yield from art.prepare_card("back", height, band)
        elif step <= len(board.names):
            _, character, side, pose = board.faces.worn(step)
            yield from prepare_pose(character, side, pose, band)
        else:
            for name in art.deck_pictures(board.match.record.rules.jokers):
                yield from art.prepare_card(name, height, band)
