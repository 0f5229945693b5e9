"""A match that people are playing, on a couch or at a kiosk."""

from math import ceil

from pygame import Rect

from game.play import Match
from game.play.devices import KEYBOARD, POINTER, seats_of
from game.play.flow import Flow, Timer
from game.play.stand_ins import take_back
from game.rules import Move, Phase
from game.text.message import Message, Sentences
from game.text.narration import hint
from game.text.tips import Tips

from ...input.intents import Action, Intent
from ...kit.buttons import Button, draw_button
from ...kit.colours import GOLD
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import columns
from ...kit.seating import person
from ...kit.style import BODY
from ...kit.words import say
from ...stage.routes import HINT, JOINED, ToHome, ToPause, ToResults, ToUnplugged
from ...stage.scene import Leave, Push, Replace, Reset
from ..animation.cues import CALM_ABOVE
from ..board import Board
from ..guard import Guard
from ..heckling import Heckling
from ..presenter import Presenter
from ..prompts import Prompts, pressed
from .mode import Caption, Mode

FAST_FINISH_PACE = 6.0
_PRESSES = (Action.DRAW, Action.LAST, Action.TAP)


def couch_game(context: Context, match: Match) -> "Live":
    """Set up a table for the ordinary game, which remembers its tips and takes latecomers."""
    preferences = context.preferences
    tips = Tips(preferences.seen, preferences.mark_seen)
    return Live(context, Flow(match, _turn_timer(context)), tips, in_kiosk=False)


def kiosk_visit(context: Context, match: Match) -> "Live":
    """Set up a table for a kiosk's visitors. Whoever walks away is replaced by a bot."""
    kiosk = context.settings.kiosk
    timer = Timer(kiosk.idle_seconds, kiosk.countdown_seconds, hands_over=True)
    return Live(context, Flow(match, timer, latecomers=False), Tips(), in_kiosk=True)


def _turn_timer(context: Context) -> Timer:
    return Timer(context.settings.turn_timer, countdown=context.settings.turn_timer)


class Live(Mode):
    """Turns presses into the flow's choices."""

    corner_icon = "pause"

    def __init__(self, context: Context, flow: Flow, tips: Tips, in_kiosk: bool) -> None:
        self.label = "Visit" if in_kiosk else "Live"
        self.flow, self.match = flow, flow.match
        self.board = Board(context, self.match, live=True, is_kept=self._is_kept)
        self.prompts = Prompts(self.board, self._choose)
        self._context, self._in_kiosk = context, in_kiosk
        self._presenter = Presenter(flow, self.board, tips)
        self._guard = Guard(context.time)
        self._heckling = Heckling(self.board, context.inputs)
        self._hint: tuple[int, Sentences] = (-1, ())  # the position that it is for, and its words
        self._was_over = self.match.over

    def handle(self, intent: Intent) -> Leave | None:
        """Do the one thing that this press can mean now."""
        flow, now = self.flow, self.board.time
        self._presenter.catch_up()
        own = seats_of(intent.device, self.match.seats)
        is_button = intent.action in _PRESSES
        if intent.is_press:
            flow.note_press(own)
        if self._heckling.handle(intent):
            return None
        if is_button and not own and intent.device != POINTER:
            self._arrive(intent)
        in_mid_turn = flow.seen.phase is Phase.TURN and bool(flow.seen.row)
        is_deliberate = self._guard.is_open(intent.device, now, same_question=in_mid_turn)
        box, shortcuts = self._shortcuts(own)
        if flow.seen.phase is Phase.OPENING:
            if intent.is_press:
                self._skip_opening()
        elif (shortcut := pressed(intent, shortcuts)) and shortcut.press:
            if is_deliberate:
                shortcut.press()
        elif seat := self._returning(intent, own):
            take_back(self.match, seat, intent.device)
            self._guard.close(now)
        elif not flow.choices:
            if is_button and own and (self.board.shown.actor in own or flow.is_bots_turn):
                self.board.hurry()
                self._guard.note(intent.device, now)
        elif box and flow.seen.player in own and (is_deliberate or not is_button):
            self.prompts.handle(intent, box, flow.choices)
            if flow.is_showing:
                self._guard.note(intent.device, now)
        return None

    def update(self, dt: float) -> Leave | None:
        """Play on, unless a device is missing or the round is over."""
        flow, inputs = self.flow, self._context.inputs
        devices = {number: seat.device for number, seat in enumerate(self.match.seats, 1)}
        flow.note_unplugged(
            [n for n, held in devices.items() if held and not inputs.connected(held)]
        )
        if flow.is_abandoned:
            return Reset(ToHome())
        if flow.is_over:
            return self._finish() if self._is_kept() else None
        if flow.missing_seat:
            return Push(ToUnplugged(self.match, flow.missing_seat))
        self.board.pace = self._pace()
        was_asking = bool(flow.choices)
        self._presenter.update(dt)
        if was_asking and not flow.choices:  # time ran out, and a late press was not meant for more
            self._guard.close(self.board.time)
            self.prompts.forget()
        return None

    def pause(self, device: str) -> Leave | None:
        """Open the pause menu. In a kiosk, a passer-by cannot stop other people's game."""
        own = seats_of(device, self.match.seats)
        if self._in_kiosk and not own:
            return None
        self.flow.note_press(own)
        return Push(ToPause(self.match, device, self.flow.seen))

    def resume(self, answer: str | None) -> None:
        """Act on what was chosen in the pause menu."""
        self._guard.close(self.board.time)
        if not self._in_kiosk:
            self.flow.timer = _turn_timer(self._context)
        if answer == JOINED:
            self._presenter.tell(Message("table.added", name=self.match.notes.waiting[-1].name))
        if answer == HINT and self.flow.choices:
            move, sentences = hint(self.flow.seen, self.board.names)
            self._hint = self.flow.position, sentences
            self.prompts.advise(str(move))

    def caption(self) -> Caption:
        """Return the kiosk's countdown, a hint, an aside or what comes next."""
        left = self.flow.seconds_left
        if self._in_kiosk and left is not None:
            name = self.board.names[self.flow.seen.player - 1]
            return Caption((Message("kiosk.your_turn", name=name, n=ceil(left)),), urgent=True)
        position, sentences = self._hint
        if position == self.flow.position:
            return Caption(sentences, urgent=True, alone=True)
        return self._presenter.caption(super().caption())

    def tags(self) -> dict[int, Message]:
        """Label the seats that are thinking, heckling, away or running out of time."""
        tags = self._presenter.tags() | self._heckling.tags()
        for number, seat in enumerate(self.match.seats, 1):
            if seat.away and number not in self.board.shown.out:
                tags[number] = self._way_back(seat.device or self._context.inputs.latest)
        if (left := self.flow.seconds_left) is not None:
            tags[self.flow.seen.player] = Message("table.seconds", n=ceil(left))
        return tags

    def draw(self, pen: Pen) -> None:
        """Draw the acting seat's choices, the shortcut on offer, and the timer."""
        box, shortcuts = self._shortcuts(self.flow.people)
        for button in shortcuts:
            draw_button(
                pen, button, False, self.board.key_label(None, button.hotkey or Action.DRAW)
            )
        if box is None:
            return
        number = self.flow.seen.player
        seat = self.match.seats[number - 1]
        only_taps = seat.device == POINTER and number not in seats_of(KEYBOARD, self.match.seats)
        show_keys = not (seat.automatic or only_taps)
        self.prompts.draw(pen, box, self.flow.choices, seat.device, show_keys)
        if (left := self.flow.seconds_left) is not None:
            fuse = Rect(box.x, box.bottom - pen.px(0.7), box.w, pen.px(1.4))
            pen.bar(fuse, left / self.flow.timer.countdown, GOLD)

    def _choose(self, move: Move) -> None:
        self.flow.choose(self.flow.seen.player, move)
        self._presenter.catch_up()

    def _is_kept(self) -> bool:
        return self._context.store.is_kept(self.flow.must_keep)

    def _pace(self) -> float:
        if self.flow.finishing_fast:
            return FAST_FINISH_PACE
        # Someone who seats only bots has come to watch them, and is not hurried.
        if self.flow.people or all(seat.bot for seat in self.match.seats):
            return 1
        return max(1, min(2, CALM_ABOVE / self.board.speed))

    def _shortcuts(self, seats: list[int]) -> tuple[Rect | None, list[Button]]:
        """Return the room that is left for the prompts, and the shortcut that these seats have."""
        flow, zone = self.flow, self.board.layout.prompts
        if flow.may_skip_to_end and (seats or not flow.people):
            skip = Button("skip", zone, say("prompt.skip"), flow.skip_to_end, icon="trophy")
            skip.hotkey = Action.LAST
            return None, [skip]
        if flow.may_finish_fast(seats):
            prompts, box = columns(zone, (7, 3), self.board.style.px(1.2))
            fast = Button("out", box, say("prompt.play_out"), lambda: flow.finish_fast(seats))
            fast.size, fast.hotkey = BODY, Action.UP
            return prompts, [fast]
        return zone, []

    def _skip_opening(self) -> None:
        self.flow.skip_opening()
        self._presenter.catch_up()
        self.board.finish()
        self._guard.close(self.board.time)

    def _arrive(self, intent: Intent) -> None:
        """A device with no seat asks for one with button 1, and withdraws with button 2."""
        waiting = self.flow.waiting_with(intent.device)
        if not self.flow.latecomers:
            self._presenter.tell(Message("kiosk.in_progress"))
        elif intent.action is Action.LAST and waiting:
            self.match.withdraw(waiting)
            self.board.cues.sound("leave")
        elif intent.action is Action.DRAW and not waiting:
            seat = person(self.match.seats + self.match.notes.waiting, intent.device)
            if self.flow.admit(seat):
                self.board.cues.sound("join")
                key = self.board.key_label(intent.device, Action.LAST)
                self._presenter.tell(Message("table.latecomer", name=seat.name, key=key))

    def _returning(self, intent: Intent, own: list[int]) -> int | None:
        """Return the seat that this press takes back from its stand-in, if any."""
        away = [number for number in own if self.match.seats[number - 1].away]
        if intent.action is Action.DRAW and away and away == own:
            return away[0]
        if intent.action is Action.TAP:
            places = self.board.layout.seats
            return next((n for n in away if places[n - 1].collidepoint(intent.pos)), None)
        return None

    def _way_back(self, device: str) -> Message:
        if device == POINTER:
            return Message("table.away_tap")
        # Where a friend is still playing on the device, Draw is theirs.
        is_free = all(self.match.seats[n - 1].away for n in seats_of(device, self.match.seats))
        key = self.board.key_label(device, Action.DRAW if is_free else Action.PAUSE)
        return Message("table.away", key=key)

    def _finish(self) -> Leave:
        match = self.match
        if not self._in_kiosk:
            self._context.preferences.mark_seen("tutorial")
            if match.over and not self._was_over:
                winners = (standing.seat for standing in match.standings() if standing.place == 1)
                self._context.evening.update(match.seats[seat - 1].name for seat in winners)
        return Replace(ToResults(match))
