"""A match that people are playing."""

from math import ceil

from pygame import Rect

from game.play import Match
from game.rules import Move, Phase, legal_moves

from ...input.intents import KEYBOARD, POINTER, Action, Intent
from ...kit.buttons import draw_button
from ...kit.colours import GOLD
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.seating import person, seats_of
from ...kit.words import say
from ...stage.routes import HINT, JOINED, ToPause, ToResults, ToUnplugged
from ...stage.scene import Leave, Push, Replace
from ..narration import Note, hint
from ..prompts import pressed
from .automatic import Automatic
from .guard import Guard
from .heckling import Heckling
from .shortcuts import Shortcuts

_PRESSES = (Action.DRAW, Action.LAST, Action.TAP)


class Live(Automatic):
    corner_icon = "pause"

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context, match)
        self.board.cues.hands_on = True
        self.seen = set(context.preferences.seen)
        self._guard = Guard(context.time)
        self._heckling = Heckling(self.board)
        self._hint = ""
        self._shortcuts = Shortcuts(self.board)
        self._already_counted = match.over

    def handle(self, intent: Intent) -> Leave | None:
        now, state = self.context.time, self.match.state
        own = seats_of(intent.device, self.match.seats)
        press = intent.action in _PRESSES
        if self._heckling.handle(intent):
            return None
        if press and not own and intent.device != POINTER:
            self.arrive(intent)
        same_question = state.phase is Phase.TURN and bool(state.row)
        is_open = self._guard.is_open(intent.device, now, same_question)
        box, offers = self._shortcuts.share()
        if self.board.shown.state.phase is Phase.OPENING:
            if intent.is_press:
                self._skip_opening()
        elif (offer := pressed(intent, offers)) and offer.press:
            if is_open and (own or not self.board.people):
                offer.press()
        elif number := self._returning(intent, own):
            self.match.reseat(number, device=self.match.seats[number - 1].device, away=False)
            self.resume(None)
        elif not self._allowed():
            if press and own and (self.board.shown.actor in own or self.by_bot):
                self.board.hurry()
                self._guard.note(intent.device, now)
        elif box and state.player in own and (is_open or not press):
            moves = len(self.match.record.moves)
            self.prompts.handle(intent, box, self._allowed())
            if len(self.match.record.moves) > moves:
                self._guard.note(intent.device, now)
        return None

    def update(self, dt: float) -> Leave | None:
        for number in self.board.people:
            device = self.match.seats[number - 1].device
            if (
                device
                and not self.context.inputs.connected(device)
                and (leave := self.unplugged(number))
            ):
                return leave
        if self._shortcuts.skipped:
            return None if self.context.store.busy else self.finished()
        self.board.pace = self._shortcuts.pace
        return super().update(dt)

    def play(self, move: Move) -> None:
        self._hint = ""
        super().play(move)

    @property
    def by_bot(self) -> bool:
        return self._shortcuts.playing_out or super().by_bot

    @property
    def patience(self) -> int:
        """Seconds that a person has for a move; 0 is for ever."""
        return self.context.settings.turn_timer

    @property
    def countdown(self) -> int:
        """The last part of them, which is shown."""
        return self.patience

    @property
    def seconds_left(self) -> float | None:
        """Only while the countdown shows."""
        left = self.patience - self.waited
        return (
            max(0, left) if self.patience and left <= self.countdown and self._allowed() else None
        )

    def wait_for_person(self) -> Leave | None:
        if self.patience and self.waited >= self.patience:
            self._guard.close(self.context.time)
            return self.out_of_time()
        return None

    def out_of_time(self) -> Leave | None:
        name = self.board.names[self.match.state.player - 1]
        self.play(self.match.bot_move())
        self.flash(say("table.time_up", name=name))
        return None

    def unplugged(self, number: int) -> Leave | None:
        return Push(ToUnplugged(self.match, number))

    def arrive(self, intent: Intent) -> None:
        """A device with no seat asks for one with button 1, and withdraws with button 2."""
        match, waiting = self.match, self.match.notes.waiting
        mine = [seat for seat in waiting if seat.device == intent.device]
        if intent.action is Action.LAST and mine:
            match.withdraw(mine[0])
            self.context.audio.play("leave")
        elif intent.action is Action.DRAW and not mine and match.has_room and not match.over:
            seat = person(match.seats + waiting, intent.device)
            match.admit(seat)
            self.context.audio.play("join")
            self.flash(
                say(
                    "table.latecomer",
                    name=seat.name,
                    key=self.context.key_label(intent.device, Action.LAST),
                )
            )

    def give_tip(self, tip: str) -> None:
        super().give_tip(tip)
        self.context.preferences.mark_seen(tip)

    def finished(self) -> Leave | None:
        if self.match.over and not self._already_counted:
            winners = (standing.seat for standing in self.match.standings() if standing.place == 1)
            self.context.evening.update(self.match.seats[number - 1].name for number in winners)
        self.context.preferences.mark_seen("tutorial")
        return Replace(ToResults(self.match))

    def pause(self, device: str) -> Leave | None:
        return Push(ToPause(self.match, device))

    def resume(self, answer: str | None) -> None:
        self._guard.close(self.context.time)
        self.waited = 0
        if answer == JOINED:
            self.flash(say("table.added", name=self.match.notes.waiting[-1].name))
        if answer == HINT and self.match.state.phase is not Phase.OVER:
            key, self._hint = hint(self.match.state, self.board.names)
            self.prompts.advise(key)

    def note(self) -> Note:
        return (
            Note(self._hint, urgent=True, alone=True)
            if self._hint and self.board.idle
            else super().note()
        )

    def tags(self) -> dict[int, str]:
        tags = super().tags() | self._heckling.tags()
        for number, seat in enumerate(self.match.seats, 1):
            if seat.away and number not in self.board.shown.out:
                device = seat.device or self.context.inputs.latest
                alone = all(
                    self.match.seats[other - 1].away for other in seats_of(device, self.match.seats)
                )
                key = (
                    say("table.tap")
                    if device == POINTER
                    else self.context.key_label(device, Action.DRAW if alone else Action.PAUSE)
                )
                tags[number] = say("table.away", key=key)
        if (left := self.seconds_left) is not None:
            tags[self.match.state.player] = say("table.seconds", n=ceil(left))
        return tags

    def draw(self, pen: Pen) -> None:
        box, offers = self._shortcuts.share()
        number = self.board.shown.state.player
        seat = self.match.seats[number - 1]
        for offer in offers:
            draw_button(
                pen, offer, False, self.context.key_label(None, offer.hotkey or Action.DRAW)
            )
        if box:
            keyless = seat.device == POINTER and number not in seats_of(KEYBOARD, self.match.seats)
            self.prompts.draw(
                pen, box, self._allowed(), seat.device, show_keys=not (seat.automatic or keyless)
            )
        if box and (left := self.seconds_left) is not None:
            fuse = Rect(box.x, box.bottom - pen.px(0.7), box.w, pen.px(1.4))
            pen.bar(fuse, left / self.countdown, GOLD)

    def _returning(self, intent: Intent, own: list[int]) -> int | None:
        """The seat that this press takes back from its stand-in: one that is tapped or, by Draw, the only one."""
        away = [number for number in own if self.match.seats[number - 1].away]
        if intent.action is Action.DRAW and away and away == own:
            return away[0]
        return next(
            (
                number
                for number in away
                if self.board.layout.seats[number - 1].collidepoint(intent.pos)
            ),
            None,
        )

    def _allowed(self) -> tuple[Move, ...]:
        ready = self.board.idle and not (self.by_bot or self.deals_itself)
        return legal_moves(self.match.state) if ready else ()

    def _skip_opening(self) -> None:
        while self.match.state.phase is Phase.OPENING:
            self.play(self.match.bot_move())
        self.board.skip()
        self._guard.close(self.context.time)
