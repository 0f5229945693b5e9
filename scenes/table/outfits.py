"""Brings what people chose in the wardrobe to the table."""

from game.play import Match
from game.storage.progress import Progress

from .board import Board


class Outfits:
    """Dresses the people's characters and picks the card back, once the profiles have been read."""

    def __init__(self, match: Match, board: Board, progress: Progress) -> None:
        self._match, self._board, self._progress = match, board, progress
        self._is_done = False

    def update(self) -> None:
        """Put the outfits on, if the profiles are ready and that has not been done yet.

        There is one deck, so it has the back of the first person who has chosen one.
        """
        if self._is_done or not self._progress.loaded:
            return
        self._is_done = True
        for number, seat in enumerate(self._match.seats, 1):
            if not seat.bot:
                profile = self._progress.of(seat.name)
                self._match.dress(number, profile.wearing or None)
                self._board.card_back = self._board.card_back or profile.card_back
