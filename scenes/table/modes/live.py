"""A match that people are playing, on a couch or at a kiosk."""

from collections.abc import Callable
from math import ceil

from game.phones.messages import View
from game.phones.reception import seat_of, without_a_seat
from game.phones.table import standing
from game.play import Match
from game.play.devices import POINTER, seats_of
from game.play.flow import Cause, Flow
from game.play.record import is_evenings
from game.play.visit_pace import VisitPace, visit_timer
from game.room import playing
from game.rules import Move, Phase
from game.solo.restart import is_alone
from game.text.message import Message, Sentences
from game.text.narration import extra_deck
from game.text.tips import Tips

from ...input.intents import Intent
from ...kit.context import Context
from ...kit.crediting import FeatWatch
from ...kit.pen import Pen
from ...kit.widgets.buttons import Button
from ...stage.routes import RESTART, ToHome, ToMissingBot, ToPause, ToResults, ToUnplugged
from ...stage.scene import Leave, Push, Replace, Reset
from ..attendance import Attendance
from ..board import Board
from ..double_press import LET_GO, DoublePressFilter, HurryFilter
from ..guess_buttons import GuessButtons
from ..handover import Handover
from ..phone_pages import PhonePages
from ..prompts import Prompts, pressed
from ..side_buttons import SideButtons
from ..team_votes import TeamVotes, draw_fuse
from ..view.team import ShownVotes
from .again import deal_again
from .mode import BUTTONS, Caption, Mode, keep_in_step
from .pacing import Pacing, turn_timer

GOAL = Message("kiosk.goal")


def couch_game(context: Context, match: Match) -> "Live":
    """Set up a table for the ordinary game, which remembers its tips and takes latecomers."""
    match.own_bots = context.own_bots | match.own_bots  # an accepted stand-in stays for the match
    if playing.is_party(match):
        playing.sit_down(context.room, match)
    preferences = context.preferences
    tips = Tips(preferences.seen, preferences.mark_seen)
    flow = Flow(match, turn_timer(context, match), guesses=context.settings.guesses)
    return Live(context, flow, tips, in_kiosk=False)


def kiosk_visit(context: Context, match: Match) -> "Live":
    """Set up a table for a kiosk's visitors. Whoever walks away is replaced by a bot."""
    kiosk = context.settings.kiosk
    timer = visit_timer(kiosk.idle_seconds, kiosk.countdown_seconds, kiosk.visit_seconds)
    flow = Flow(match, timer, latecomers=False, guesses=context.settings.guesses)
    return Live(context, flow, Tips(), in_kiosk=True)


class Live(Mode):
    corner_icon = "pause"
    is_practice = False  # nothing is stored, and nothing is earned

    def __init__(self, context: Context, flow: Flow, tips: Tips | None, in_kiosk: bool) -> None:
        self.label = "Visit" if in_kiosk else "Live"
        self.flow, self.match = flow, flow.match
        self._context, self._in_kiosk = context, in_kiosk
        self._opening = 0  # how many moves it took, if it was played here
        self._owes_goal = flow.seen.phase is Phase.OPENING  # it follows the opening's captions
        is_practice = self.is_practice  # so that the board does not keep this mode alive
        self._is_kept: Callable[[], bool]
        self._is_kept = lambda: is_practice or context.store.is_kept(flow.must_keep)
        self.board = Board(context, self.match, live=True, tips=tips, is_kept=self._is_kept)
        self.prompts = Prompts(self.board)
        visit = VisitPace(flow, context.settings.kiosk.visit_seconds) if in_kiosk else None
        self._pacing = Pacing(flow, self.board, visit)
        self._presses, self._hurrying = DoublePressFilter(context.time), HurryFilter(self.board)
        self._extra_deck = extra_deck(self.match)  # as it was last told
        self._handover = Handover(flow, self.board, context.labels)
        is_ordinary = not (in_kiosk or is_practice)
        self._side_buttons = SideButtons(flow, self.board, self.prompts, offers_again=is_ordinary)
        corner = self._side_buttons.free_room if is_ordinary and is_alone(self.match) else None
        self._guess_buttons = GuessButtons(flow, self.board, corner)
        self._attendance = Attendance(context, flow, self.board, in_kiosk)
        self._team_votes = TeamVotes(flow, self.board, self.prompts)
        self._phone_pages = PhonePages(flow, self.board, self._side_buttons)
        self._feats: FeatWatch | None = None
        if is_ordinary:  # a kiosk's visitors have no profiles
            self._feats = FeatWatch(self.match.record, context.progress, context.news)
        self._must_dress = is_ordinary and not self.match.over
        self._dress()
        if is_evenings(self.match.record) and (evening := context.evening.now).length:
            self.board.heading = Message("evening.game", n=evening.number, of=evening.length)

    @property
    def choices(self) -> tuple[Move, ...]:
        return self.flow.choices

    @property
    def takes_guesses(self) -> bool:
        return self.flow.guessing.enabled

    def news(self) -> list[str]:
        return self._guess_buttons.in_words() + self._team_votes.in_words()

    def shortcuts(self) -> list[Button]:
        return self._side_buttons.for_seats(self.flow.people)

    def handle(self, intent: Intent) -> Leave | None:
        """Do the one thing that this press can mean now."""
        flow, now = self.flow, self.board.time
        self._keep_in_step()
        own = seats_of(intent.device, self.match.seats)
        is_button = intent.action in BUTTONS
        if intent.is_press:
            flow.note_press(own)
        if self._guess_buttons.handle(intent, own):
            return None
        if is_button and not own and intent.device != POINTER:
            self._attendance.greet(intent)
        is_guarded = flow.seen.player in own and not self._in_kiosk  # a child may drum all visit
        in_mid_turn = flow.seen.phase is Phase.TURN and bool(flow.seen.row)
        is_deliberate = self._presses.is_open(intent.device, now, same_question=in_mid_turn)
        if flow.seen.phase is Phase.OPENING:
            if intent.is_press:
                self._skip_opening()
        elif (shortcut := pressed(intent, self._side_buttons.for_seats(own))) and shortcut.press:
            if not self._hurrying.drums_on(intent) and is_deliberate:
                return shortcut.press()
        elif seat := self._attendance.returning(intent, own):
            playing.take_back(self._context.room, self.match, seat, intent.device)
            self._presses.close(now)
        elif not flow.choices:
            may_hurry = own and (self.board.shown.actor in own or flow.is_bots_turn)
            if is_button and may_hurry and not self._presses.is_late(intent.device, now):
                self.board.hurry()
                self._presses.note(intent.device, now)
                if self._hurrying.drums_on(intent) or flow.is_bots_turn or not self.board.people:
                    self._hurrying.note(intent)
        elif is_button and is_guarded and self._hurrying.swallows(intent, len(flow.choices) > 1):
            return None
        elif flow.seen.player in own and (is_deliberate or not is_button):
            if move := self.prompts.handle(intent, flow.choices):
                if len(flow.choices) > 1:
                    self._hurrying.forget(intent.device)
                flow.choose(flow.seen.player, move, device=intent.device)
                if flow.is_showing:  # a vote that is still open may be changed at once
                    self._presses.note(intent.device, now)
                self._keep_in_step()
        elif own and is_deliberate and is_button:
            self._handover.refuse_press(intent)
        return None

    def update(self, dt: float) -> Leave | None:
        flow = self.flow
        self._dress()
        self._attendance.update()
        if not (self._in_kiosk or self.is_practice):
            self._context.evening.note_deeds(self.match.notes.id, flow.take_deeds())
        if flow.is_abandoned:
            return Reset(ToHome())
        if self._feats:
            moves_seen = flow.position - 1 if flow.is_showing else flow.position
            self._feats.see(self.match.record, moves_seen)
        if self._side_buttons.wants_again and (flow.is_over or not flow.finishing_fast):
            return deal_again(self._context, self.match)
        if flow.is_over:
            return self._finish() if self._is_kept() else None
        if flow.missing_seat or flow.missing_bot:
            flow.save()  # the table may stand still for a long time
        if flow.missing_seat:
            return Push(ToUnplugged(self.match, flow.missing_seat))
        if seat := flow.missing_bot:
            failure = flow.bots.failures.get(self.match.seats[seat - 1].own_bot or "")
            return Push(ToMissingBot(self.match, seat, failure))
        if self._owes_goal and self.board.shown.state.phase is not Phase.OPENING:
            self._owes_goal = False
            if self._for_everyone():
                self.board.tell(GOAL)
        full_show = self.is_practice or self._context.settings.full_show
        self._pacing.update(dt, full_show, self._side_buttons.is_busted)
        self.board.pace = self._pace()
        if flow.is_bots_turn:
            self._hurrying.note_bots_turn()
        flow.update(dt, self._pacing.thinking_speed, hold=self._must_wait())
        if flow.seen.phase is Phase.OPENING:
            self._opening = flow.position
        self._keep_in_step()
        self._side_buttons.update(self._want_hints())
        return None

    def follow_board(self) -> None:
        """Pay guesses off in the very frame that reveals the card, and show what was pressed."""
        guessing = self.flow.guessing
        guessing.reveal(self.board.shown.revealed)
        if self._context.settings.guesses or self.is_practice:
            self.board.signs.follow(guessing.scoreboard, guessing.results or None)
        else:
            self.board.shown.signs = {}
        if self.board.cues.brisk:  # the next move need not wait a frame
            self._keep_in_step()
        self._side_buttons.follow_board()
        self._guess_buttons.update()
        self._handover.update()
        self._team_votes.update()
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
        self._presses.close(self.board.time)
        self.flow.guessing.switch(self._context.settings.guesses and not self.flow.finishing_fast)
        if not self._in_kiosk:
            self.flow.clock.timer = turn_timer(self._context, self.match)
        if answer == RESTART:
            self._side_buttons.again()

    def caption(self) -> Caption | None:
        left = self.flow.seconds_left
        if self._in_kiosk and left is not None:
            name = self.board.names[self.flow.seen.player - 1]
            return Caption((Message("kiosk.your_turn", name=name, n=ceil(left)),), is_advice=True)
        if (advice := self._side_buttons.advice) is not None and self.board.aside != LET_GO:
            return Caption(advice, is_advice=True)
        if aside := self.board.aside or self._team_votes.grumble:
            return Caption((aside,), is_advice=True)
        if self._in_kiosk and self.flow.position == 0:
            return Caption((GOAL,), is_advice=True)
        return super().caption()

    def votes(self) -> ShownVotes:
        return self._team_votes.shown()

    def tags(self) -> dict[int, Message]:
        tags = self._guess_buttons.tags(self._context.inputs.latest) | self._attendance.tags()
        if (left := self.flow.seconds_left) is not None:
            tags[self.flow.seen.player] = Message("table.seconds", n=ceil(left))
        return tags

    def draw(self, pen: Pen) -> None:
        flow, board = self.flow, self.board
        device = board.device_of(flow.seen.player) if flow.choices else None
        if flow.choices:
            self.prompts.draw(pen, flow.choices, device)
        self._handover.draw(pen)
        self._guess_buttons.draw(pen, has_caption=self.caption() is not None)
        self._side_buttons.draw(pen, device)
        self._team_votes.draw(pen)
        if (left := flow.seconds_left) is not None:
            draw_fuse(pen, board.layout.actor_name, left / flow.timer.countdown)

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        flow, context = self.flow, self._context
        number = seat_of(self.match, device, acting=flow.seen.player)
        if number is None and self._in_kiosk:
            return View(Message("phone.late"))
        if number is None:
            return without_a_seat(context.room, self.match, device, flow.missing_seat)
        seat = self.match.seats[number - 1]
        if not is_on_top:
            return standing(flow.seen, seat, number, Message("phone.paused"))
        holders = flow.teams.people_at(number, device)
        wants_hints = any(each.name in self._want_hints() for each in holders)
        pause = None if self.is_practice else self.pause
        view = self._phone_pages.view(device, number, wants_hints, self._skip_opening, pause)
        view.news = self._for_everyone() or view.news
        return view

    def _dress(self) -> None:
        """Once the profiles have been read, put on what people chose in the wardrobe."""
        if self._must_dress and self._context.progress.loaded:
            self._must_dress = False
            for number, seat in enumerate(self.match.seats, 1):
                if not seat.bot:
                    profile = self._context.progress.of(seat.name)
                    self.match.dress(number, profile.wearing or None)
                    self.board.card_back = self.board.card_back or profile.card_back

    def _for_everyone(self) -> Sentences:
        """Return a line for every phone: the goal, until a party's first card."""
        has_begun = self.flow.seen.phase is not Phase.OPENING and self.flow.position > self._opening
        if has_begun or self._in_kiosk or self.match.notes.round > 1:
            return ()
        return (GOAL,) if playing.is_party(self.match) else ()

    def _want_hints(self) -> set[str]:
        return {person.name for person in self._context.room.people if person.wants_hints}

    def _must_wait(self) -> bool:
        return self.board.is_speaking

    def _keep_in_step(self) -> None:
        """Show the new moves. A press that comes just too late for one must not make the next."""
        board = self.board
        for played in keep_in_step(self.flow, board):
            self._team_votes.note(played)
            number = played.step.before.player
            members = self.match.seats[number - 1].members
            if len({each.device for each in members}) > 1 and played.cause is not Cause.AUTOMATIC:
                self._presses.close(board.time)
                slow = (m.device for m in members if m.device and m.name not in played.wishes)
                self._presses.expect_late_votes(slow, board.time)
            if played.cause is Cause.TIME_UP:
                self._presses.close(board.time)
                board.tell(Message("table.time_up", name=board.names[number - 1]))

    def _pace(self) -> float:
        return self._pacing.pace

    def _skip_opening(self) -> None:
        self.flow.skip_opening()
        self._opening = self.flow.position
        self._keep_in_step()
        self.board.finish()
        self._presses.close(self.board.time)

    def _finish(self) -> Leave | None:
        if not self._in_kiosk:
            self._context.preferences.mark_seen("tutorial")
        return Replace(ToResults(self.match))
