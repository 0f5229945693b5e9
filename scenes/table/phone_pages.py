"""Gives each seated phone what the board has shown so far, and the table's lesser buttons."""

from collections.abc import Callable
from functools import partial

from game.phones.help import phone_card
from game.phones.messages import PhoneButton, View
from game.phones.table import PhoneTable, Sight
from game.play.flow import Flow
from game.rules import Phase
from game.text.message import Message

from .board import Board
from .scene import STILLS_A_SECOND
from .side_buttons import SideButtons


class PhonePages:
    """Does for a phone what the pause button and the side buttons do for a pad."""

    def __init__(self, flow: Flow, board: Board, side_buttons: SideButtons) -> None:
        self._side_buttons = side_buttons
        self._flow, self._board, self._table = flow, board, PhoneTable(flow)
        self._latest: tuple[object, Sight] | None = None

    def view(
        self,
        device: str,
        number: int,
        wants_hints: bool,
        skip_opening: Callable[[], None],
        pause: Callable[[str], object] | None,
    ) -> View:
        view = self._table.view(number, device, self._sight(), wants_hints)
        view.tools += tuple(self._shortcuts(number, skip_opening))
        if pause:
            view.tools += (PhoneButton("pause", Message("control.pause"), partial(pause, device)),)
        view.noticed = partial(self._flow.note_press, [number])
        return view

    def _sight(self) -> Sight:
        """Look once for all phones. They must not run ahead between two stills of fast play."""
        board, shown = self._board, self._board.shown
        moment: object = board.now, shown.position, shown.revealed, board.shows_odds
        if board.shows_stills:
            moment = int(board.time * STILLS_A_SECOND)
        if not self._latest or self._latest[0] != moment:
            self._latest = moment, self._look()
        return self._latest[1]

    def _look(self) -> Sight:
        board, shown = self._board, self._board.shown
        face_up = [sprite for sprite in shown.row if sprite.flip.at(board.now) >= 0.5]
        row = tuple(phone_card(sprite.card, sprite.suit) for sprite in face_up)
        return Sight(row, frozenset(shown.links), shown.state, shown.revealed, board.shows_odds)

    def _shortcuts(self, number: int, skip_opening: Callable[[], None]) -> list[PhoneButton]:
        flow = self._flow
        if flow.seen.phase is Phase.OPENING:
            return [PhoneButton("skip opening", Message("phone.skip"), skip_opening)]
        if self._side_buttons.is_busted:
            buttons = self._side_buttons.after_busting()
            return [
                PhoneButton(b.key, Message(f"again.{b.key}"), b.press) for b in buttons if b.press
            ]
        if flow.may_skip_to_end:
            return [PhoneButton("skip to end", Message("prompt.skip"), flow.skip_to_end)]
        if flow.may_finish_fast([number]):
            finish = partial(flow.finish_fast, [number])
            return [PhoneButton("play out", Message("prompt.play_out"), finish)]
        if flow.is_bots_turn and not flow.is_over:
            return [PhoneButton("hurry", Message("phone.skip"), self._board.hurry)]
        return []
