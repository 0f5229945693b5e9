"""A match that people are playing."""

from math import ceil

from pygame import Rect

from game.play import Match
from game.rules import Move, Phase, legal_moves
from game.rules.prospects import certain_winner

from ...kit.buttons import Button, draw_button
from ...kit.colours import GOLD
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import columns
from ...kit.seating import person, seats_of
from ...kit.style import BODY
from ...kit.words import say
from ...stage.intents import POINTER, Action, Intent
from ...stage.routes import HINT, ToPause, ToResults, ToUnplugged
from ...stage.scene import Leave, Push, Replace
from ..narration import Note, hint
from ..prompts import pressed
from .automatic import Automatic
from .guard import Guard
from .heckling import Heckling

BOTS_ONLY_PACE, PLAY_OUT_PACE = 2.0, 6.0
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
        self._playing_out = self._skipping = False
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
        if self.board.shown.state.phase is Phase.OPENING:
            if intent.is_press:
                self._skip_opening()
        elif (offer := pressed(intent, self._offers())) and offer.press:
            if is_open and (own or not self._people()):
                offer.press()
        elif intent.action is Action.DRAW and own and all(self.match.seats[n - 1].away for n in own):
            self.match.reseat(own[0], device=self.match.seats[own[0] - 1].device, away=False)
            self._guard.close(now)
        elif not self._allowed():
            if press and own and (self.board.shown.actor in own or self.by_bot):
                self.board.hurry()
                self._guard.note(intent.device, now)
        elif state.player in own and (is_open or not press):
            moves = len(self.match.record.moves)
            self.prompts.handle(intent, self._prompts_box(), self._allowed())
            if len(self.match.record.moves) > moves:
                self._guard.note(intent.device, now)
        return None

    def update(self, dt: float) -> Leave | None:
        for number in self._people():
            device = self.match.seats[number - 1].device
            if device and not self.context.inputs.connected(device):
                return self.unplugged(number)
        if self._skipping:
            return None if self.context.store.busy else self.finished()
        # Someone who seats only bots has come to watch them, and is not hurried.
        watching = not self._people() and not all(seat.bot for seat in self.match.seats)
        self.board.pace = PLAY_OUT_PACE if self._playing_out else BOTS_ONLY_PACE if watching else 1
        return super().update(dt)

    def play(self, move: Move) -> None:
        self._hint = ""
        super().play(move)

    @property
    def by_bot(self) -> bool:
        return self._playing_out or super().by_bot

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
        return max(0, left) if self.patience and left <= self.countdown and self._allowed() else None

    def wait_for_person(self) -> Leave | None:
        if self.patience and self.waited >= self.patience:
            self._guard.close(self.context.time)
            return self.out_of_time()
        return None

    def out_of_time(self) -> Leave | None:
        self.play(self.match.bot_move())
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
            self.flash(say("table.latecomer", name=seat.name, key=self.context.cap(intent.device, Action.LAST)))

    def give_tip(self, tip: str) -> None:
        super().give_tip(tip)
        self.context.preferences.mark_seen(tip)

    def finished(self) -> Leave | None:
        if self.match.over and not self._already_counted:
            winners = (standing.seat for standing in self.match.standings() if standing.place == 1)
            self.context.evening.update(self.match.seats[number - 1].name for number in winners)
        return Replace(ToResults(self.match))

    def pause(self, device: str) -> Leave | None:
        return Push(ToPause(self.match, device))

    def resume(self, answer: str | None) -> None:
        self._guard.close(self.context.time)
        self.waited = 0
        if answer == HINT and self.match.state.phase is not Phase.OVER:
            key, self._hint = hint(self.match.state, self.board.names)
            self.prompts.advise(key)

    def note(self) -> Note:
        return Note(self._hint, urgent=True, alone=True) if self._hint and self.board.idle else super().note()

    def tags(self) -> dict[int, str]:
        tags = super().tags() | self._heckling.tags()
        if (left := self.seconds_left) is not None:
            tags[self.match.state.player] = say("table.seconds", n=ceil(left))
        return tags

    def draw(self, pen: Pen) -> None:
        box, offers = self._prompts_box(), self._offers()
        seat = self.match.seats[self.board.shown.state.player - 1]
        for offer in offers:
            draw_button(pen, offer, False, self.context.cap(None, offer.hotkey or Action.DRAW))
        if not offers or offers[0].box != self.board.layout.prompts:
            self.prompts.draw(pen, box, self._allowed(), seat.device, show_keys=not seat.automatic)
        if (left := self.seconds_left) is not None:
            fuse = Rect(box.x, box.bottom - pen.px(0.7), box.w, pen.px(1.4))
            pen.bar(fuse, left / self.countdown, GOLD)

    def _people(self) -> list[int]:
        """The seats that people are still playing, as far as the screen has told."""
        out = self.board.shown.out
        return [n for n, seat in enumerate(self.match.seats, 1) if not seat.automatic and n not in out]

    def _allowed(self) -> tuple[Move, ...]:
        ready = self.board.idle and not (self.by_bot or self.deals_itself)
        return legal_moves(self.match.state) if ready else ()

    def _offers(self) -> list[Button]:
        """A way to cut short what no longer matters."""
        zone, state = self.board.layout.prompts, self.board.shown.state
        if state.phase in (Phase.OPENING, Phase.OVER):
            return []
        if self._playing_out or not self._people():
            return [Button("skip", zone, say("prompt.skip"), self._skip, icon="trophy", hotkey=Action.LAST)]
        if certain_winner(state) and state.phase in (Phase.TURN, Phase.DEATH):
            box = columns(zone, (7, 3), self.context.style.px(1.2))[1]
            return [Button("out", box, say("prompt.play_out"), self._play_out, size=BODY, hotkey=Action.UP)]
        return []

    def _prompts_box(self) -> Rect:
        zone = self.board.layout.prompts
        return columns(zone, (7, 3), self.context.style.px(1.2))[0] if self._offers() else zone

    def _play_out(self) -> None:
        self._playing_out = True

    def _skip(self) -> None:
        self._skipping = True
        while self.match.state.phase is not Phase.OVER:
            self.match.play(self.match.bot_move())

    def _skip_opening(self) -> None:
        while self.match.state.phase is Phase.OPENING:
            self.play(self.match.bot_move())
        self.board.skip()
        self._guard.close(self.context.time)
