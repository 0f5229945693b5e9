"""The parts of the table's picture, which take turns to be renewed so that no frame is long."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from ..kit.cache import cached
from ..kit.pen import Pen
from ..stage.scene import SHORT_FRAME
from .board import Board

FRAMES_A_ROUND, FRAMES_A_STILL = 3, 12  # at 60 a second
LONGEST_HOLD = 0.14  # seconds; as long as the row takes to make room
MOST_TURNS_MISSED = 4  # frames for which a layer gives way to those that make new images


class Layer(NamedTuple):
    """One part of the picture."""

    draw: Callable[[Pen, Board], None]
    turn: int  # the frame of a round, or of a still, in which it is renewed
    moves: bool = False  # it is renewed in every frame, except in stills
    follows: Callable[[], Hashable] = lambda: None  # it is also renewed when this changes


class Layers:
    """Draws layers from back to front, each as it was at its last turn."""

    def __init__(self, board: Board, layers: Sequence[Layer]) -> None:
        self._board, self._layers = board, layers
        self._frames = 0.5  # the half keeps rounding from giving two turns to one frame
        self._held = 0.0  # seconds for which the turns have been held, in this round
        self._renewals = 0
        self._may_wait = False  # whether this frame is short enough for a layer to be left as it is
        self._moments: dict[Layer, Hashable] = {}  # when each layer was last renewed
        self._missed: Counter[Layer] = Counter()  # frames for which it has been due since

    def update(self, dt: float, is_busy: bool) -> None:
        """Go on to the next turn. A busy frame is nobody's, unless that has gone on too long."""
        self._may_wait = dt < SHORT_FRAME
        may_hold = self._may_wait and self._held < LONGEST_HOLD and not self._board.shows_stills
        if is_busy and may_hold:
            self._held += dt
            return
        this_round = self._frames // FRAMES_A_ROUND
        self._frames += dt * 60
        if self._frames // FRAMES_A_ROUND != this_round:
            self._held = 0

    def renew_all(self) -> None:
        """Have the next frame draw everything afresh, as after a press."""
        self._renewals += 1

    def draw(self, pen: Pen) -> None:
        """Draw the table. Where cards would flicker, each layer is a series of stills."""
        board = self._board
        layout, in_stills = board.layout, board.shows_stills
        is_opening = not board.is_set  # that is spread out already
        images_made = cached.images_made
        for layer in self._layers:
            if is_opening or (layer.moves and not in_stills):
                layer.draw(pen, board)
                continue
            frame = self._frames - layer.turn
            if in_stills:
                key: Hashable = frame // FRAMES_A_STILL
            else:
                moment = self._moment(
                    layer, frame // FRAMES_A_ROUND, cached.images_made > images_made
                )
                key = moment, self._renewals, layer.follows()
            pen.canvas.sketch((layer.draw, layout, key), partial(layer.draw, pen, board))

    def _moment(self, layer: Layer, due: float, has_made_image: bool) -> Hashable:
        """Return the round that the layer is to show. One new text is enough for a frame."""
        is_due = self._moments.setdefault(layer, due) != due
        if is_due and has_made_image and self._may_wait and self._missed[layer] < MOST_TURNS_MISSED:
            self._missed[layer] += 1
        else:
            self._moments[layer], self._missed[layer] = due, 0
        return self._moments[layer]
