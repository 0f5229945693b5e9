"""The last screen of a visit: the claim codes, the sponsor, and the offer of another game."""

from dataclasses import replace
from math import ceil

from pygame import Rect

from game.phones.messages import PhoneButton, View
from game.play import Match, Seat
from game.play.devices import POINTER, is_phone, seats_of
from game.storage.scores import Score
from game.text.message import Message

from ...input.intents import Action, Intent
from ...kit.colours import GOLD, INK, SAFE, WHITE
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, grid, inset, rows
from ...kit.style import HEADING, HERO, LABEL
from ...kit.text.fonts import Face, drawable
from ...kit.text.words import say, shown_name
from ...kit.widgets.buttons import Button
from ...kit.widgets.qr import qr_code
from ...kit.widgets.screen import Screen
from ...stage.routes import ToHome, ToScores, ToWalkUp
from ...stage.scene import Leave, Reset
from ..sponsor import Sponsor
from ..visits import Visits, owed_a_go, stayed

SECONDS, SECONDS_TO_COPY = 8, 20  # for which it stays: with nothing to photograph, and with a code
SETTLE, SETTLE_FOR_A_CODE = 0.5, 3  # seconds before a press can end it
GIVES_WAY_AFTER = 12  # seconds for which a code stays although someone new is waiting
DRUMMING = 0.8  # seconds; presses that are closer together than this take no code away
CODE_SIZE = HERO + 2


def claim_view(visits: Visits, match: Match, device: str) -> View | None:
    """Return a page with this phone's own claim code, if it has earned one."""
    for number, score in visits.high_scores.items():
        seat = match.seats[number - 1]
        if seat.device == device:
            title = Message("prize.yours", code=score.claim)
            return View(title, Message("prize.screenshot"), name=seat.name, look=seat.look)
    return None


class Thanks(Screen):
    """The only screen that ever shows a claim code. Button 2 plays again."""

    self_timed = True

    def __init__(self, context: Context, visits: Visits, sponsor: Sponsor, match: Match) -> None:
        super().__init__(context)
        self._visits, self._sponsor, self._match = visits, sponsor, match
        visits.finish(match, context.time)
        self._claims = [
            (match.seats[number - 1], score)
            for number, score in visits.high_scores.items()
            if number not in visits.walked_away  # any passer-by could take that code
        ]
        self._owed = owed_a_go(match)
        self._settle = SETTLE_FOR_A_CODE * len(self._claims) or SETTLE
        self._ends_at: float = 0 if self._owed else SECONDS
        is_on_a_phone = any(is_phone(match.seats[n - 1].device or "") for n in visits.high_scores)
        if self._claims or is_on_a_phone:
            self._ends_at = SECONDS_TO_COPY + self._settle
        self._pressed_at = float("-inf")
        self._is_someone_waiting = False
        context.inputs.set_seats(match.seats)

    def handle(self, intent: Intent) -> Leave | None:
        """Take the visitors' choice. A button of anybody else's asks for the kiosk."""
        if not intent.is_press:
            return None
        is_drumming = bool(self._claims) and self.age < self._pressed_at + DRUMMING
        is_button = intent.action in (Action.DRAW, Action.LAST)
        if intent.device != POINTER and not seats_of(intent.device, self._match.seats):
            if is_button:
                self._give_way()
            return None
        if is_button or intent.action is Action.TAP:
            self._pressed_at = self.age
            if is_drumming:
                return None
        if not self._is_settled:
            return None
        if intent.action is Action.LAST and self._offers_again:
            return self._again()
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        """Go on when the screen has had its time."""
        super().update(dt)
        return self.back() if self.age >= self._ends_at else None

    def back(self) -> Leave:
        """Go on to the game that somebody is owed, or else end the visit."""
        if self._owed:
            return Reset(ToWalkUp(self._owed, again=True))
        if self._is_someone_waiting:
            return Reset(ToHome())
        scores = self._visits.high_scores.values()
        return Reset(ToScores(tuple((score.initials, score.pile) for score in scores)))

    def buttons(self) -> list[Button]:
        """Return Done and Play again, which are greyed out until a code can have been read."""
        boxes = self.footer(2 if self._offers_again else 1)
        done = Button("done", boxes[0], say("naming.done"), self.back, icon="check")
        buttons = [done]
        if self._offers_again:
            device = stayed(self._match)[0].device or self.context.inputs.latest
            has_keys = device != POINTER and not is_phone(device)
            key = self.context.labels.key_label(device, Action.LAST) if has_keys else ""
            label = say("prize.again")
            buttons.append(
                Button("again", boxes[1], label, self._again, detail=key, icon="play", colour=SAFE)
            )
        if self._claims and not self._is_settled:
            return [replace(button, press=None) for button in buttons]
        return buttons

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Show a visitor their own code and the ways on. Anybody else may ask for the kiosk."""
        if not any(seat.device == device for seat in self._match.seats):
            play = PhoneButton("play Thanks", Message("phone.play"), self._give_way, tone="go")
            may_ask = is_on_top and not self._is_someone_waiting
            return View(Message("phone.late"), actions=(play,) if may_ask else ())
        view = claim_view(self._visits, self._match, device) or View(Message("prize.thanks"))
        if not (is_on_top and self._is_settled):
            return view
        again = PhoneButton("again", Message("prize.again"), self._again, tone="go")
        done = PhoneButton("finish", Message("naming.done"), self.back)
        return replace(view, actions=(again, done) if self._offers_again else (done,))

    def spoken(self, written: list[str]) -> list[str]:
        """Spell each code, and leave out the countdown."""
        codes = {score.claim for _, score in self._claims}
        words = [text for text in written if not text.isdigit()]
        return [", ".join(text) if text in codes else text for text in words]

    def paint(self, pen: Pen) -> None:
        """Draw the codes and the sponsor, side by side or one above the other."""
        area, portrait = pen.style.area, pen.style.portrait
        self.title(pen, say("prize.code" if self._claims else "prize.thanks"))
        room = area(6, 11, 88, 79) if portrait else area(4, 15, 92, 70)
        has_sponsor = self._sponsor.logo or self._sponsor.message or self._sponsor.link
        if self._claims and has_sponsor:
            codes = area(6, 11, 88, 38) if portrait else area(4, 15, 56, 70)
            self._draw_claims(pen, codes)
            self._draw_sponsor(pen, area(6, 51, 88, 39) if portrait else area(63, 15, 33, 70))
        elif self._claims:
            self._draw_claims(pen, room)
        elif has_sponsor:
            self._draw_sponsor(pen, room)
        else:
            pen.headline(say("kiosk.tagline"), room, HEADING, GOLD)

    @property
    def _is_settled(self) -> bool:
        return self.age >= self._settle

    @property
    def _offers_again(self) -> bool:
        is_open = self.context.settings.kiosk.hours.include(self._visits.clock().time())
        is_free = not (self._owed or self._is_someone_waiting)
        return is_open and is_free and bool(stayed(self._match))

    def _again(self) -> Leave:
        return Reset(ToWalkUp(stayed(self._match), gives_way=True))

    def _give_way(self) -> None:
        self._is_someone_waiting = True
        self._ends_at = min(self._ends_at, GIVES_WAY_AFTER if self._claims else 0)

    def _draw_claims(self, pen: Pen, room: Rect) -> None:
        across = 1 if len(self._claims) <= 3 else 2
        down = ceil(len(self._claims) / across)
        room = centred(room.center, min(room.w, pen.px(110)), min(room.h, pen.px(14 + 40 * down)))
        plates, advice, seconds = rows(room, (room.h - pen.px(14), pen.px(9), pen.px(5)))
        boxes = grid(plates, across, down, pen.px(1.5))
        for (seat, score), box in zip(self._claims, boxes, strict=False):
            self._draw_claim(pen, box, seat, score)
        pen.text(say("prize.photo"), advice, LABEL, GOLD, outlined=True)
        pen.headline(str(ceil(self._ends_at - self.age)), seconds, LABEL)

    def _draw_claim(self, pen: Pen, box: Rect, seat: Seat, score: Score) -> None:
        pen.plate(box, WHITE, GOLD, bold=True)  # dark on white is what a camera takes best
        name, code = rows(inset(box, pen.px(2), pen.px(1)), (1, 2.5))
        pen.text(say("kiosk.scored", name=shown_name(seat.name), n=score.pile), name, LABEL, INK)
        pen.text(score.claim, code, CODE_SIZE, INK, face=Face.HEAVY)

    def _draw_sponsor(self, pen: Pen, room: Rect) -> None:
        sponsor = self._sponsor
        parts = ((sponsor.logo, 3), (sponsor.message, 2), (sponsor.link, 5))
        weights = [weight for part, weight in parts if part]
        room = centred(room.center, room.w, min(room.h, pen.px(10 * sum(weights))))
        places = iter(rows(room, weights, pen.px(1.5)))
        if sponsor.logo:
            sponsor.draw_logo(pen, next(places))
        if sponsor.message:
            words = drawable(sponsor.message)
            pen.text(words, next(places), LABEL, face=Face.HEAVY, outlined=True)
        if sponsor.link:
            place = next(places)
            pen.image(qr_code(sponsor.link, min(place.size)), place.center)
