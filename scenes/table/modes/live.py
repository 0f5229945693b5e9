"""A match that people are playing, on a couch or at a kiosk."""

from collections.abc import Callable
from math import ceil

from pygame import Rect

from game.phones.messages import View
from game.phones.reception import seat_of, without_a_seat
from game.phones.table import standing
from game.play import Match
from game.play.devices import POINTER, seats_of
from game.play.flow import Cause, Flow
from game.play.timer import NO_TIMER, Timer
from game.play.visit_pace import VisitPace, visit_timer
from game.room import playing
from game.rules import Move, Phase
from game.text.message import Message
from game.text.narration import extra_deck
from game.text.tips import Tips

from ...input.intents import Action, Intent
from ...kit.colours import GOLD
from ...kit.context import Context
from ...kit.crediting import FeatWatch
from ...kit.pen import Pen
from ...kit.text.words import shown_name
from ...kit.widgets.buttons import Button
from ...stage.routes import JOINED, ToHome, ToMissingBot, ToPause, ToResults, ToUnplugged
from ...stage.scene import Leave, Push, Replace, Reset
from ..animation.cues import CALM_ABOVE
from ..board import Board
from ..guard import Guard
from ..handover import Handover
from ..heckling import Heckling
from ..latecomers import Latecomers
from ..outfits import Outfits
from ..phone_pages import PhonePages
from ..prompts import Prompts, pressed
from ..side_buttons import SideButtons
from ..sidelines import Sidelines
from .mode import Caption, Mode, keep_in_step, skip_ties

OPENING_ROUNDS = 3  # that are shown in any case; ties can go on for twenty
FAST_FINISH_PACE = 6.0
_PRESSES = (Action.DRAW, Action.LAST, Action.TAP)


def couch_game(context: Context, match: Match) -> "Live":
    """Set up a table for the ordinary game, which remembers its tips and takes latecomers."""
    match.own_bots = context.own_bots | match.own_bots  # an accepted stand-in stays for the match
    if playing.is_party(match):
        playing.sit_down(context.room, match)
    preferences = context.preferences
    tips = Tips(preferences.seen, preferences.mark_seen)
    flow = Flow(match, _turn_timer(context, match), guesses=context.settings.guesses)
    return Live(context, flow, tips, in_kiosk=False)


def kiosk_visit(context: Context, match: Match) -> "Live":
    """Set up a table for a kiosk's visitors. Whoever walks away is replaced by a bot."""
    kiosk = context.settings.kiosk
    timer = visit_timer(kiosk.idle_seconds, kiosk.countdown_seconds, kiosk.visit_seconds)
    flow = Flow(match, timer, latecomers=False, guesses=context.settings.guesses)
    return Live(context, flow, Tips(), in_kiosk=True)


def _turn_timer(context: Context, match: Match) -> Timer:
    if match.record.occasion:  # the Tour and the daily deal are the same whatever the settings
        return NO_TIMER
    return Timer(context.settings.turn_timer, countdown=context.settings.turn_timer)


class Live(Mode):
    """Turns presses into the flow's choices."""

    corner_icon = "pause"

    def __init__(self, context: Context, flow: Flow, tips: Tips, in_kiosk: bool) -> None:
        self.label = "Visit" if in_kiosk else "Live"
        self.flow, self.match = flow, flow.match
        self._is_kept: Callable[[], bool] = lambda: context.store.is_kept(flow.must_keep)
        self.board = Board(context, self.match, live=True, tips=tips, is_kept=self._is_kept)
        self.prompts = Prompts(self.board)
        self._context, self._in_kiosk = context, in_kiosk
        self._visit = VisitPace(flow, context.settings.kiosk.visit_seconds) if in_kiosk else None
        self._guard = Guard(context.time)
        self._extra_deck = extra_deck(self.match)  # as it was last told
        self._heckling = Heckling(flow, self.board)
        self._sidelines = Sidelines(flow, self.board)
        self._handover = Handover(flow, self.board, context.labels)
        self._side_buttons = SideButtons(flow, self.board, self.prompts)
        self._latecomers = Latecomers(flow, self.board, context.room)
        self._phone_pages = PhonePages(flow, self.board, self.pause, self._skip_opening)
        self._was_over = self.match.over
        self._feats: FeatWatch | None = None
        if not in_kiosk:
            self._feats = FeatWatch(self.match.record, context.progress, context.news)
        self._outfits: Outfits | None = None
        if not in_kiosk and not self.match.over:  # a kiosk's visitors have no wardrobe
            self._outfits = Outfits(self.match, self.board, context.progress)
            self._outfits.update()

    @property
    def choices(self) -> tuple[Move, ...]:
        """The moves that a person may choose now."""
        return self.flow.choices

    @property
    def takes_guesses(self) -> bool:
        """Whether "Keep or lose?" is being played."""
        return self.flow.guessing.enabled

    def news(self) -> list[str]:
        """Return people's guesses and how they came out, who is away, and the timer's warning."""
        return self._sidelines.in_words()

    def shortcuts(self) -> list[Button]:
        """Return the hint, or the way to cut the game short."""
        return self._side_buttons.for_seats(self.flow.people)

    def handle(self, intent: Intent) -> Leave | None:
        """Do the one thing that this press can mean now."""
        flow, now = self.flow, self.board.time
        keep_in_step(self.flow, self.board)
        own = seats_of(intent.device, self.match.seats)
        is_button = intent.action in _PRESSES
        if intent.is_press:
            flow.note_press(own)
        if self._sidelines.handle(intent, own):
            return None
        if is_button and not own and intent.device != POINTER:
            self._latecomers.handle(intent)
        in_mid_turn = flow.seen.phase is Phase.TURN and bool(flow.seen.row)
        is_deliberate = self._guard.is_open(intent.device, now, same_question=in_mid_turn)
        if flow.seen.phase is Phase.OPENING:
            if intent.is_press:
                self._skip_opening()
        elif (shortcut := pressed(intent, self._side_buttons.for_seats(own))) and shortcut.press:
            if is_deliberate:
                shortcut.press()
        elif seat := self._returning(intent, own):
            playing.take_back(self._context.room, self.match, seat, intent.device)
            self._guard.close(now)
        elif not flow.choices:
            if is_button and own and (self.board.shown.actor in own or flow.is_bots_turn):
                self.board.hurry()
                self._guard.note(intent.device, now)
        elif flow.seen.player in own and (is_deliberate or not is_button):
            if move := self.prompts.handle(intent, flow.choices):
                flow.choose(flow.seen.player, move)
                keep_in_step(flow, self.board)
                self._guard.note(intent.device, now)
        elif own and is_deliberate and self._asks_for_move(intent):
            self._handover.refuse_press()
        return None

    def update(self, dt: float) -> Leave | None:
        """Play on, unless a device is missing or the round is over."""
        flow = self.flow
        if self._outfits:
            self._outfits.update()
        self._follow_room()
        if flow.is_abandoned:
            return Reset(ToHome())
        if self._feats:
            moves_seen = flow.position - 1 if flow.is_showing else flow.position
            self._feats.see(self.match.record, moves_seen)
        if flow.is_over:
            return self._finish() if self._is_kept() else None
        if flow.missing_seat or flow.missing_bot:
            flow.save()  # the table may stand still for a long time
        if flow.missing_seat:
            return Push(ToUnplugged(self.match, flow.missing_seat))
        if seat := flow.missing_bot:
            failure = flow.bot_failures.get(self.match.seats[seat - 1].own_bot or "")
            return Push(ToMissingBot(self.match, seat, failure))
        if self._visit:
            self._visit.update(dt)
        self.board.pace = self._pace()
        is_opening = flow.seen.phase is Phase.OPENING and not flow.is_showing
        if is_opening and self.board.shown.opening_rounds >= OPENING_ROUNDS:
            skip_ties(flow, self.board)
        flow.update(dt, self.board.rate, hold=self.board.is_speaking)
        for step, cause, _ in keep_in_step(flow, self.board):
            if cause is Cause.TIME_UP:
                self._guard.close(self.board.time)  # a late press was not meant for the next move
                self.board.tell(
                    Message("table.time_up", name=self.board.names[step.before.player - 1])
                )
        return None

    def follow_board(self) -> None:
        """Pay guesses off in the very frame that reveals the card, and show what was pressed."""
        guessing = self.flow.guessing
        guessing.reveal(self.board.shown.revealed)
        if self._context.settings.guesses:
            self.board.signs.follow(guessing.scoreboard, guessing.results or None)
        else:
            self.board.shown.signs = {}
        self._heckling.update()
        self._handover.update()
        if (deck := extra_deck(self.match)) != self._extra_deck and not self.board.aside:
            self._extra_deck = deck
            if deck:
                self.board.tell(deck)

    def pause(self, device: str) -> Leave | None:
        """Open the pause menu. In a kiosk, a passer-by cannot stop other people's game."""
        own = seats_of(device, self.match.seats)
        if self._in_kiosk and not own:
            return None
        self.flow.note_press(own)
        self.flow.save()
        return Push(ToPause(self.match, device, self.flow.seen))

    def resume(self, answer: str | None) -> None:
        """Act on what was chosen in the pause menu."""
        self._guard.close(self.board.time)
        self.flow.guessing.switch(self._context.settings.guesses and not self.flow.finishing_fast)
        if not self._in_kiosk:
            self.flow.clock.timer = _turn_timer(self._context, self.match)
        if answer == JOINED:
            self.board.tell(
                Message("table.added", name=shown_name(self.match.notes.waiting[-1].name))
            )

    def caption(self) -> Caption | None:
        """Return the kiosk's countdown, a hint, an aside, or the table's own caption."""
        left = self.flow.seconds_left
        if self._in_kiosk and left is not None:
            name = self.board.names[self.flow.seen.player - 1]
            return Caption((Message("kiosk.your_turn", name=name, n=ceil(left)),), is_advice=True)
        if (advice := self._side_buttons.advice) is not None:
            return Caption(advice, is_advice=True)
        if aside := self.board.aside:
            return Caption((aside,), is_advice=True)
        if self._in_kiosk and self.flow.position == 0:
            return Caption((Message("kiosk.goal"),), is_advice=True)
        return super().caption()

    def tags(self) -> dict[int, Message]:
        """Label the seats that may heckle, are away, or are running out of time."""
        tags = self._heckling.tags(self._context.inputs.latest)
        for number, seat in enumerate(self.match.seats, 1):
            if seat.away and number not in self.board.shown.out:
                tags[number] = self._way_back(seat.device or self._context.inputs.latest)
        if (left := self.flow.seconds_left) is not None:
            tags[self.flow.seen.player] = Message("table.seconds", n=ceil(left))
        return tags

    def draw(self, pen: Pen) -> None:
        """Draw what a person can press now, and the timer."""
        flow, board = self.flow, self.board
        device = self.match.seats[flow.seen.player - 1].device if flow.choices else None
        if flow.choices:
            self.prompts.draw(pen, flow.choices, device)
        self._handover.draw(pen)
        self._sidelines.draw(pen, has_caption=self.caption() is not None)
        self._side_buttons.draw(pen, device)
        if (left := flow.seconds_left) is not None:
            plate = board.layout.actor_name
            fuse = Rect(plate.x, plate.bottom - pen.px(0.7), plate.w, pen.px(1.4))
            pen.bar(fuse, left / flow.timer.countdown, GOLD)

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Return the seat's moves, what the table is waiting for, or the way to join in."""
        flow, context = self.flow, self._context
        number = seat_of(self.match, device, acting=flow.seen.player)
        if number is None and self._in_kiosk:
            return View(Message("phone.late"))
        if number is None:
            return without_a_seat(context.room, self.match, device, flow.missing_seat)
        if not is_on_top:
            return standing(
                flow.seen, self.match.seats[number - 1], number, Message("phone.paused")
            )
        return self._phone_pages.view(device, number)

    def _follow_room(self) -> None:
        """Seat people as the room has them, and tell the flow whose device has gone."""
        context, room, match = self._context, self._context.room, self.match
        playing.follow(room, match)
        context.inputs.set_seats(match.seats)
        gone = []
        for number, seat in enumerate(match.seats, 1):
            if not seat.device:
                continue
            if not context.phones.is_on and context.phones.knows(seat.device):
                context.switch_phones_on()  # the match has been continued
            if not room.is_present(seat.device):
                gone.append(number)
            elif seat.away and seat.device in context.phones.lines and not self._in_kiosk:
                playing.take_back(room, match, number, seat.device)
        self.flow.note_unplugged(gone)

    def _asks_for_move(self, intent: Intent) -> bool:
        if intent.action is Action.TAP:
            return self.board.layout.prompts.collidepoint(intent.pos)
        return intent.action in _PRESSES

    def _pace(self) -> float:
        if self.flow.finishing_fast:
            return FAST_FINISH_PACE
        if self._visit:  # it only ever hurries, and not beyond its own speed
            return max(1, self._visit.speed / max(1, self.board.speed))
        # Someone who seats only bots has come to watch them, and is not hurried.
        if self.flow.people or all(seat.bot for seat in self.match.seats):
            return 1
        return max(1, min(2, CALM_ABOVE / self.board.speed))

    def _skip_opening(self) -> None:
        self.flow.skip_opening()
        keep_in_step(self.flow, self.board)
        self.board.finish()
        self._guard.close(self.board.time)

    def _returning(self, intent: Intent, own: list[int]) -> int | None:
        """Return the seat that this press takes back from its stand-in, if any."""
        away = [number for number in own if self.match.seats[number - 1].away]
        if intent.action is Action.DRAW and away and away == own:
            return away[0]
        if intent.action is Action.TAP:
            places = self.board.layout.seats
            return next((n for n in away if places[n - 1].cell.collidepoint(intent.pos)), None)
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
