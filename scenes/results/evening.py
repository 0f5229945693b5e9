"""Between an evening's games: the table of people, the choice of a twist, and the new teams."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import Rect

from game.phones.messages import PhoneButton, View
from game.phones.reception import leave_button
from game.phones.results import table_of_people
from game.play import Seat
from game.play.devices import DESK
from game.play.record import is_evenings
from game.play.seats import Member
from game.room.evening import Evening, next_seats, picker, who_is_here
from game.text.message import Message, Name

from ..input.intents import Intent
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import columns, inset, rows
from ..kit.style import HEADING, LABEL, Style
from ..kit.text.words import in_words, names_in_a_row, say, shown_name
from ..kit.timeline import Tween, ease_out
from ..kit.widgets.buttons import Button
from ..kit.widgets.qr import address_and_code, draw_wide_invitation
from ..kit.widgets.screen import Screen
from ..stage.routes import YES, ToPodium, ToQuestion, ToTable
from ..stage.scene import Leave, Push, Replace
from .ceremony import SETTLE, button_boxes, to_lobby, to_menu
from .figures import RIBBON, draw_banner
from .people import draw_line, draw_seats, line_boxes, standing_in_words

# In real seconds.
DISK_WAIT = 3  # for games that a kill left uncounted
TIME_TO_PICK = 20  # after which anyone may
TIME_TO_FIND_TEAMS, TIME_TO_READ = 10, 5  # before the game starts by itself, with teams and without
TIME_TO_SPEAK_UP = 1  # a page is read aloud only once the voice has finished with the last
BARS = Tween(0.3, 0.9, ease_out)


class Page(Enum):
    """What is on screen. They come in this order."""

    LOOKING = auto()  # nothing, until the disk has said which games are finished
    TABLE = auto()
    TWIST = auto()
    SEATS = auto()


class BetweenGames(Screen):
    """Leads from one game of the evening to the next, or to the podium."""

    def __init__(self, context: Context, first: Sequence[Seat] = ()) -> None:
        """The lobby's seats, if it gives any, play `first`, unless somebody comes or goes."""
        super().__init__(context)
        self.page, self._began, self._silence = Page.LOOKING, 0.0, 0.0
        self._from_lobby, self._caught_up = list(first), context.evening.catch_up()
        self._seats: list[Seat] = []
        self._ending: set[str] = set()  # the phones that are asked whether to end the evening
        self._here = who_is_here(context.room)
        context.room.note_holders(self._here)  # after a restart, they have not pressed yet
        self._standings = self._evening.standings(self._here)

    @property
    def keeps_a_secret(self) -> bool:
        """The podium may be next."""
        return self.page is Page.LOOKING

    @property
    def _evening(self) -> Evening:
        return self.context.evening.now

    @property
    def _elapsed(self) -> float:
        return self.age - self._began

    @property
    def _twists(self) -> list[str]:
        return self._evening.twists(self.context.settings.rules)

    @property
    def _picker(self) -> Member | None:
        """Who picks the twist. With None, anyone may."""
        return picker(self._evening, self.context.room) if self._elapsed < TIME_TO_PICK else None

    def update(self, dt: float) -> Leave | None:
        """Follow who comes and goes, and move on when there is nothing to wait for."""
        super().update(dt)
        context, here = self.context, who_is_here(self.context.room)
        if not context.phones.is_on and any(map(context.phones.knows, context.room.phones)):
            context.switch_phones_on()  # the evening has been continued
        if self.page is Page.LOOKING:
            if not (self._caught_up.value or self.age > DISK_WAIT):
                return None
            if self._from_lobby:
                context.evening.begin(context.settings.evening)
            elif save := next(filter(is_evenings, context.store.saves_so_far()), None):
                return context.resume(save)  # which the disk had not shown to the menu yet
            if self._from_lobby and not self._evening.games:  # everyone has just said Ready
                self._seats = self._from_lobby
                return self._start()
            self._turn_to(Page.TABLE)
        if self._evening.is_over:
            return Replace(ToPodium()) if self._evening.games else to_menu()
        self._standings = self._evening.standings(here)
        if here != self._here:
            self._here, self._from_lobby = here, []
            if self.page is Page.SEATS:
                self._turn_to(Page.SEATS if here else Page.TABLE)
        has_teams = any(seat.members for seat in self._seats)
        is_due = self._elapsed > (TIME_TO_FIND_TEAMS if has_teams else TIME_TO_READ)
        self._silence = 0 if context.speech.is_busy else self._silence + dt
        if self.page is Page.SEATS and is_due and self._silence > TIME_TO_SPEAK_UP:
            return self._start()
        return None

    def handle(self, intent: Intent) -> Leave | None:
        """Work the buttons. The twists are only for the device of whoever picks."""
        if self._elapsed < SETTLE:
            return None
        if self.page is Page.TWIST and not intent.backs and not self._may_pick(intent.device):
            return None
        return super().handle(intent)

    def back(self) -> Leave | None:
        """Return to the table. From there, select Menu, and then leave for it."""
        if self.page is not Page.TABLE:
            self._turn_to(Page.TABLE)
        elif self.cursor.key == "menu":
            return to_menu()
        else:
            self.cursor.key = "menu"
        return None

    def resume(self, answer: str | None) -> None:
        if answer == YES:
            self.context.evening.end_early()

    def buttons(self) -> list[Button]:
        if self.page is Page.LOOKING:
            return []
        if self.page is Page.TWIST:
            cards = zip(self._twists, _twist_cards(self.context.style), strict=True)
            return [self._twist_button(twist, box) for twist, (box, _) in cards]
        if self.page is Page.SEATS:
            (box,) = self.footer(1)
            return [Button("start", box, say("evening.start"), self._start, icon="play")]
        boxes = button_boxes(self, (1.1, 1.4, 1.1, 0.8))
        go_on = self._go_on if self._here else None
        end = partial(Push, ToQuestion("evening.end", {}))
        return [
            Button("next", boxes[0], say("evening.next"), go_on, icon="play"),
            Button("change", boxes[1], say("results.change"), to_lobby),
            Button("end", boxes[2], say("evening.end.action"), end),
            Button("menu", boxes[3], say("results.menu"), to_menu, icon="exit"),
        ]

    def paint(self, pen: Pen) -> None:
        if self.page is Page.LOOKING:
            return
        style, area, phones = pen.style, pen.style.area, self.context.phones
        has_code = self.page is Page.TABLE and phones.address
        # The banner leaves the corner free, in which the last game's achievements are announced.
        banner, note, body = area(22, 1.5, 56, 11.5), area(3, 13, 94, 6.5), area(2, 21, 96, 65.5)
        if style.portrait:
            banner, note, body = area(4, 1.5, 92, 7), area(3, 8.5, 94, 5), area(3, 14, 94, 72)
        if has_code and style.portrait:
            body = area(3, 14, 94, 60)
            draw_wide_invitation(pen, area(15, 75, 70, 11), phones)
        elif has_code:
            banner, note = area(22, 1.5, 45, 11.5), area(4, 13, 62, 6.5)
            draw_wide_invitation(pen, area(68, 1, 30, 19), phones)
        colour = style.palette.panel if style.high_contrast else RIBBON
        draw_banner(pen, banner, in_words(self._heading()), colour)
        pen.text(say("list.facts").join(map(in_words, self._notes())), note, LABEL, outlined=True)
        if self.page is Page.TABLE:
            self._draw_table(pen, body)
        elif self.page is Page.SEATS:
            draw_seats(pen, body, self._seats)
        else:
            stage, who = inset(rows(body, (11, 9))[0], pen.px(1)), self._picker
            draw_seats(pen, stage, [Seat(p.name, p.look) for p in ([who] if who else self._here)])
            for twist, (_, box) in zip(self._twists, _twist_cards(style), strict=True):
                _, about = _twist_words(twist)
                pen.text(in_words(about), inset(box, pen.px(2), pen.px(1)), LABEL, outlined=True)

    def spoken(self, written: list[str]) -> list[str]:
        if self.page is Page.LOOKING:
            return []
        lines = [in_words(each) for each in (self._heading(), *self._notes())]
        if self.page is Page.TABLE:
            lines += map(standing_in_words, self._standings)
            lines += [address_and_code(self.context.phones)] if self.context.phones.address else []
        if self.page is Page.SEATS:
            lines += [in_words(_team(seat)) for seat in self._seats if seat.members]
        return lines

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        room, key = self.context.room, f"evening {self._evening.number}"
        if not (owners := room.on(device)):
            return None
        if self.page is Page.LOOKING or self._evening.is_over:  # the podium keeps its secret
            return View(Message("evening.adding_up"), name=owners[0].name, look=owners[0].look)
        view = table_of_people(self._heading(), owners[0], self._standings, {})
        view.news = self._notes()
        if not is_on_top:
            return view
        if self.page is Page.TABLE:
            if device in self._ending:
                return self._question_on_phone(view, device)
            go_on = PhoneButton(f"{key} next", Message("evening.next"), self._go_on, tone="go")
            hosting = () if room.joined else self._hosts_buttons(device)
            return replace(view, actions=(go_on, *hosting, leave_button(room, owners[0])))
        if self.page is Page.SEATS:
            teams = (s for s in self._seats if any(m.name == owners[0].name for m in s.members))
            start = PhoneButton(f"{key} start", Message("evening.start"), self._start, tone="go")
            note = next(map(_team, teams), None)
            view = replace(view, facts=view.news[:-1], news=view.news[-1:])  # a twist, and its rule
            return replace(view, note=note, standings=(), actions=(start,))
        if not self._may_pick(device):
            return view
        for twist in self._twists:
            name, about = _twist_words(twist)
            view.moves += (PhoneButton(f"{key} {twist}", name, partial(self._pick, twist), about),)
        return replace(view, title=Message("evening.you_pick"), standings=())

    def _hosts_buttons(self, device: str) -> tuple[PhoneButton, ...]:
        """Return what the big screen offers, for a party in which nobody can press it."""
        ask = partial(self._ending.add, device)
        return (
            PhoneButton("change rules", Message("results.change"), to_lobby),
            PhoneButton("ask to end", Message("evening.end.action"), ask),
        )

    def _question_on_phone(self, view: View, device: str) -> View:
        actions = (
            PhoneButton("end", Message("evening.end.action"), self.context.evening.end_early),
            PhoneButton("cancel", Message("naming.cancel"), partial(self._ending.discard, device)),
        )
        question, outcome = Message("evening.end.question"), Message("evening.end.outcome")
        return View(question, outcome, name=view.name, look=view.look, actions=actions)

    def _heading(self) -> Message:
        evening = self._evening
        if self.page is Page.TWIST and (who := self._picker):
            is_last = self._standings[-1].name == who.name and self._standings[-1].place > 1
            return Message("evening.picks" if is_last else "evening.chooses", name=Name(who.name))
        if self.page is Page.TWIST:
            return Message("evening.anyone_picks")
        if self.page is Page.TABLE and evening.games:
            return Message("evening.after", n=len(evening.games), of=evening.length)
        if evening.number == evening.length:
            return Message("evening.final")
        return Message("evening.game", n=evening.number, of=evening.length)

    def _notes(self) -> tuple[Message, ...]:
        """Say what the next game is worth or, just before it, what its twist is."""
        evening = self._evening
        if self.page is Page.SEATS:
            return _twist_words(evening.twist) if evening.twist else (Message("evening.plain"),)
        if evening.is_over:
            return ()
        prize = Message("evening.prize", n=evening.prize(evening.number))
        return (Message("evening.final"), prize) if evening.number == evening.length else (prize,)

    def _draw_table(self, pen: Pen, area: Rect) -> None:
        """The bars grow by what the latest game added."""
        grown = 1 if pen.style.reduced_motion else BARS.at(self._elapsed)
        most = max([1, *(each.points for each in self._standings)])
        boxes = line_boxes(pen.style, area, len(self._standings))
        for each, box in zip(self._standings, boxes, strict=True):
            share = (each.points - each.gained * (1 - grown)) / most
            draw_line(pen, (box.x, box.y, box.w, box.h), each, round(share, 2), None)

    def _twist_button(self, twist: str, box: Rect) -> Button:
        (name, about), pick = _twist_words(twist), partial(self._pick, twist)
        return Button(twist, box, in_words(name), pick, size=HEADING, spoken=in_words(name, about))

    def _may_pick(self, device: str) -> bool:
        who = self._picker
        return who is None or who.device == device or DESK.issuperset((who.device, device))

    def _turn_to(self, page: Page) -> None:
        context = self.context
        self.page, self._began, self.cursor.key = page, self.age, ""
        self._ending.clear()
        context.news.leave_behind()
        if page is Page.SEATS:
            teams = context.settings.teams
            self._seats = self._from_lobby or next_seats(self._evening, context.room, teams)
        if page is Page.TWIST and (who := self._picker):
            context.rumble(who.device, 0.6, 0.3)
        context.audio.play("place")

    def _go_on(self) -> None:
        needs_twist = self._evening.games and not self._evening.twist
        self._turn_to(Page.TWIST if needs_twist else Page.SEATS)

    def _pick(self, twist: str) -> None:
        self.context.evening.pick(twist)
        self._turn_to(Page.SEATS)

    def _start(self) -> Leave:
        context = self.context
        rules = context.settings.rules_for(len(self._seats))
        return Replace(ToTable(context.evening.next_match(self._seats, rules, context.take_seed())))


def _twist_words(twist: str) -> tuple[Message, Message]:
    return Message(f"daily.twist.{twist}.name"), Message(f"daily.twist.{twist}.about")


def _twist_cards(style: Style) -> list[list[Rect]]:
    """Return for each of the two twists the box of its button, and of what it does."""
    area = style.area(6, 56, 88, 38) if style.portrait else style.area(4, 60, 92, 34)
    cards = (rows if style.portrait else columns)(area, 2, style.px(3))
    return [rows(card, 2, style.px(0.8)) for card in cards]


def _team(seat: Seat) -> Message:
    names = names_in_a_row([shown_name(member.name) for member in seat.members])
    return Message("evening.team", team=Name(seat.name), names=names)
