"""The last screen of a visit: a claim code, the sponsor, and the offer of another game."""

from dataclasses import dataclass, replace

from pygame import Rect

from game.phones.messages import PhoneButton, View
from game.play import Match
from game.play.devices import POINTER, is_phone, seats_of
from game.text.message import Message

from ...input.intents import Action, Intent
from ...kit.colours import GOLD, INK, SAFE, WHITE
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, inset, rows
from ...kit.style import BODY, HEADING, HERO, LABEL
from ...kit.text.fonts import Face, drawable
from ...kit.text.words import say
from ...kit.widgets.buttons import Button
from ...kit.widgets.qr import qr_code
from ...kit.widgets.screen import Screen
from ...stage.routes import ToHome, ToInitials, ToScores, ToWalkUp
from ...stage.scene import Leave, Reset
from ..sponsor import Sponsor
from ..visits import Visits, owed_a_go, stayed

SECONDS, SECONDS_TO_COPY = 8, 23  # for which it stays: with nothing to photograph, and with a code
SETTLE, SETTLE_FOR_A_CODE = 0.5, 3  # seconds before a press can end it
GIVES_WAY_AFTER = 12  # seconds for which a code stays although someone new is waiting
DRUMMING = 0.8  # seconds; presses that are closer together than this take no code away
CODE_SIZE = HERO + 2


@dataclass(slots=True)
class ClaimView(View):
    keepsake: Message | None = None  # the page stores it, and shows it once the visit is over


def claim_view(visits: Visits, match: Match, device: str) -> View | None:
    """Return a page with this phone's own claim code, if it has earned one."""
    for number, score in visits.high_scores.items():
        seat = match.seats[number - 1]
        if seat.device == device:
            title, note = Message("prize.yours", code=score.claim), Message("prize.screenshot")
            kept = Message("prize.kept", x=score.pile, code=score.claim)
            return ClaimView(title, note, name=seat.name, look=seat.look, keepsake=kept)
    return None


def speaks_for(context: Context, device: str, match: Match, seat: int) -> bool:
    """Whether a device may act on this seat's score. Any may, if the seat's own has gone."""
    own = match.seats[seat - 1].device or device
    return seat in seats_of(device, match.seats) or not context.room.is_present(own)


class Thanks(Screen):
    """The only screen that ever shows a claim code: that of whoever has just signed on it."""

    self_timed = True

    def __init__(self, context: Context, visits: Visits, sponsor: Sponsor, match: Match) -> None:
        super().__init__(context)
        self._visits, self._sponsor, self._match = visits, sponsor, match
        visits.finish(match, context.time)
        self.owner, visits.code_due = visits.code_due, None  # the seat whose code it shows
        self._score = visits.high_scores[self.owner] if self.owner else None
        self._place = visits.place_of(visits.board, self._score) if self._score else None
        devices = [match.seats[number - 1].device or "" for number in visits.high_scores]
        self._is_on_a_phone = any(map(is_phone, devices))
        self._owed = owed_a_go(match)
        self._settle = SETTLE_FOR_A_CODE if self._score else SETTLE
        self._ends_at = 0 if self._owed else SECONDS
        if self._score or self._is_on_a_phone:
            self._ends_at = SECONDS_TO_COPY
        self._pressed_at = float("-inf")
        self._is_someone_waiting = False
        context.inputs.set_seats(match.seats)

    def handle(self, intent: Intent) -> Leave | None:
        """Take the visitors' choice. A button of anybody else's asks for the kiosk."""
        if not intent.is_press:
            return None
        is_button = intent.action in (Action.DRAW, Action.LAST)
        is_visitor = intent.device == POINTER or bool(seats_of(intent.device, self._match.seats))
        if not (self._is_owners(intent.device) if self.owner else is_visitor):
            if is_button and not is_visitor:
                self._give_way()
            return None
        if is_button or intent.action is Action.TAP:
            is_drumming, self._pressed_at = self.age < self._pressed_at + DRUMMING, self.age
            if is_drumming and self._score:
                return None
        if self.age < self._settle:
            return None
        if intent.action is Action.LAST and self._offers_again:
            return self._again()
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        super().update(dt)
        return self.back() if self.age >= self._ends_at else None

    def back(self) -> Leave:
        """Go on to a friend's initials, or to the game that somebody is owed, or end the visit."""
        if self._visits.unsigned:
            return Reset(ToInitials(self._match))
        if self._owed:
            return Reset(ToWalkUp(self._owed, again=True))
        if self._is_someone_waiting:
            return Reset(ToHome())
        scores = self._visits.high_scores.values()
        return Reset(ToScores(tuple((score.initials, score.pile) for score in scores)))

    def buttons(self) -> list[Button]:
        """Return Done and Play again, which are greyed out until a code can have been read."""
        boxes = self.footer(2 if self._offers_again else 1)
        buttons = [Button("done", boxes[0], say("naming.done"), self.back, icon="check")]
        if self._offers_again:
            seat = self._match.seats[self.owner - 1] if self.owner else stayed(self._match)[0]
            again = Button("again", boxes[1], say("prize.again"), self._again)
            again.icon, again.colour = "play", SAFE
            if (seat.device or self.context.inputs.latest) != POINTER:
                again.detail = self.context.labels.key_label(seat.device, Action.LAST)
            buttons.append(again)
        if self._score and self.age < self._settle:
            return [replace(button, press=None) for button in buttons]
        return buttons

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Show a visitor their own code and the ways on. Anybody else may ask for the kiosk."""
        if not any(seat.device == device for seat in self._match.seats):
            play = PhoneButton("play Thanks", Message("phone.play"), self._give_way, tone="go")
            may_ask = is_on_top and not self._is_someone_waiting
            return View(Message("phone.late"), actions=(play,) if may_ask else ())
        view = claim_view(self._visits, self._match, device) or View(Message("prize.thanks"))
        if not is_on_top or self.age < self._settle or (self.owner and not self._is_owners(device)):
            return view
        again = PhoneButton("again", Message("prize.again"), self._again, tone="go")
        done = PhoneButton("finish", Message("naming.done"), self.back)
        return replace(view, actions=(again, done) if self._offers_again else (done,))

    def spoken(self, written: list[str]) -> list[str]:
        code = self._score.claim if self._score else None
        return [", ".join(text) if text == code else text for text in written]

    def paint(self, pen: Pen) -> None:
        area, portrait, sponsor = pen.style.area, pen.style.portrait, self._sponsor
        self.title(pen, say("prize.code" if self._score else "prize.thanks"))
        room = area(6, 11, 88, 79) if portrait else area(4, 15, 92, 70)
        if self._is_on_a_phone and not self._score:
            note, room = rows(room, (1, 7))
            pen.headline(say("prize.on_phone"), note, HEADING, GOLD)
        has_sponsor = sponsor.logo or sponsor.message or sponsor.link
        if self._score and has_sponsor:
            self._draw_code(pen, area(6, 11, 88, 38) if portrait else area(4, 15, 52, 70))
            self._draw_sponsor(pen, area(6, 51, 88, 39) if portrait else area(59, 15, 37, 70))
        elif self._score:
            self._draw_code(pen, room)
        elif has_sponsor:
            self._draw_sponsor(pen, room)
        else:
            pen.headline(say("kiosk.tagline"), room, HEADING, GOLD)

    def _is_owners(self, device: str) -> bool:
        """Nobody else may take a code away."""
        return self.owner is not None and speaks_for(self.context, device, self._match, self.owner)

    @property
    def _offers_again(self) -> bool:
        is_open = self.context.settings.kiosk.hours.include(self._visits.clock().time())
        is_free = not (self._owed or self._is_someone_waiting or self._visits.unsigned)
        return is_open and is_free and bool(stayed(self._match))

    def _again(self) -> Leave:
        return Reset(ToWalkUp(stayed(self._match), gives_way=True))

    def _give_way(self) -> None:
        self._is_someone_waiting = True
        self._ends_at = min(self._ends_at, GIVES_WAY_AFTER if self._score else 0)

    def _draw_code(self, pen: Pen, room: Rect) -> None:
        assert self._score
        room = centred(room.center, min(room.w, pen.px(110)), min(room.h, pen.px(62)))
        plate, fuse, advice = rows(room, (22, 1, 7), pen.px(1.5))
        pen.plate(plate, WHITE, GOLD, bold=True)  # dark on white is what a camera takes best
        whose, code, place = rows(inset(plate, pen.px(2), pen.px(1.5)), (1, 2.5, 1))
        initials, pile = self._score.initials, self._score.pile
        pen.text(say("kiosk.scored", name=initials, n=pile), whose, LABEL, INK)
        pen.text(self._score.claim, code, CODE_SIZE, INK, face=Face.HEAVY)
        if self._place:
            pen.text(say("prize.so_far", place=say(f"place.n{self._place}")), place, LABEL, INK)
        pen.bar(fuse, max(0, 1 - self.age / self._ends_at), GOLD)
        pen.text(say("prize.photo"), advice, LABEL, GOLD, outlined=True)

    def _draw_sponsor(self, pen: Pen, room: Rect) -> None:
        sponsor = self._sponsor
        parts = ((sponsor.logo, 2.5), (sponsor.message, 3), (sponsor.link, 4.5))
        weights = [weight for part, weight in parts if part]
        room = centred(room.center, room.w, min(room.h, pen.px(10 * sum(weights))))
        places = iter(rows(room, weights, pen.px(1.5)))
        if sponsor.logo:
            sponsor.draw_logo(pen, next(places))
        if sponsor.message:
            pen.text(drawable(sponsor.message), next(places), LABEL, face=Face.HEAVY, outlined=True)
        if sponsor.link:  # with its address, or it would look like the way to claim
            code, caption = rows(next(places), (6, 1))
            pen.image(qr_code(sponsor.link, min(code.size)), code.center)
            site = sponsor.link.partition("//")[2].partition("/")[0]
            pen.text(drawable(site), caption, BODY, outlined=True)
