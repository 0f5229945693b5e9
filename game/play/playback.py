"""Stepping through a recorded game in both directions."""

from ..rules import State, apply
from .record import Record, Step

BOOKMARK_EVERY = 64  # moves: few enough to replay in a frame, and a long game stays small


class Playback:
    """A place in a record. Only every 64th position is kept; the others are played again."""

    def __init__(self, record: Record) -> None:
        self.moves = record.moves
        self.position = 0  # how many moves have been played
        self.state = record.start()
        self._bookmarks: list[State] = [self.state]

    @property
    def at_end(self) -> bool:
        return self.position == len(self.moves)

    def forward(self) -> Step:
        """Play the next move, and return what it did."""
        before, move = self.state, self.moves[self.position]
        self.state, events = apply(before, move)
        self.position += 1
        if self.position == len(self._bookmarks) * BOOKMARK_EVERY:
            self._bookmarks.append(self.state)
        return Step(before, move, events, self.state)

    def seek(self, position: int) -> Step | None:
        """Go to the position after so many moves. Return the last of them, or None for 0."""
        position = max(0, min(position, len(self.moves)))
        bookmark = min(max(0, position - 1) // BOOKMARK_EVERY, len(self._bookmarks) - 1)
        self.position, self.state = bookmark * BOOKMARK_EVERY, self._bookmarks[bookmark]
        step = None
        while self.position < position:
            step = self.forward()
        return step
