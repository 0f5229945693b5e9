"""At a kiosk a phone keeps its place for its own visit, and no longer."""

from contextlib import ExitStack, closing

import pytest

from game.phones.kiosk_door import GRACE_SECONDS, SHOWN_SECONDS
from scenes.stage import routes
from scenes.stage.scene import Push, Reset
from tests.scenes.playing import mode, on_screen, table
from tools.phone import LOOPBACK, Phone, soon

KIOSK = LOOPBACK.replace("{", "{enabled: true, ")


class Stand:
    """A kiosk, and the phones that come to it."""

    def __init__(self, rig, stack):
        self.rig, self.phones, self._stack = rig, rig.context.phones, stack
        self.phones.wait()

    @property
    def secret(self):
        return self.phones.invitation.secret

    def until(self, done):
        return soon(done, lambda: self.rig.frame(0))

    def open(self, key, token=""):
        phone = self._stack.enter_context(closing(Phone(self.phones.address.port, key, token)))
        self.until(lambda: phone.view or phone.bye)
        return phone

    def press(self, phone, key):
        phone.send(do="press", key=key)
        soon(lambda: any(line.unread for line in self.phones.lines.values()))
        self.rig.frame(0)

    def sit(self, phone):
        if self.rig.name != "WalkUp":
            self.press(phone, f"play {self.rig.name}")
        self.rig.frame(0.3)
        self.press(phone, "play WalkUp")
        self.until(lambda: phone.view["name"])
        return phone

    def go(self, leave):
        self.rig.stage.go(leave)
        self.rig.frame()


@pytest.fixture
def open_stand(start):
    with ExitStack() as stack:
        argv = "kiosk", "--players", "2", "--jokers", "--seed", "3"
        yield lambda: Stand(start(*argv, config=KIOSK), stack)


@pytest.fixture
def stand(open_stand):
    return open_stand()


def test_a_phone_shows_its_character_and_the_countdown_and_survives_a_reload(stand):
    link, rig = stand.secret, stand.rig
    phone = stand.sit(stand.open(link))
    (visitor,) = rig.context.room.people
    assert (phone.view["name"], phone.view["look"]) == (visitor.name, visitor.look)
    left = int(phone.view["note"].removeprefix("Starting in "))
    rig.wait(1, dt=1)
    stand.until(lambda: phone.view["note"] == f"Starting in {left - 1}")
    phone = stand.open(link, phone.token)
    assert phone.view["name"] == visitor.name
    rig.until(lambda: rig.name == "Visit" and mode(rig).flow.choices, dt=0.5)
    phone.close()
    again = stand.open("", phone.token)
    assert stand.until(lambda: again.view["moves"]) and again.view["name"] == visitor.name


def test_a_reload_keeps_the_initials(stand):
    phone, rig = stand.sit(stand.open(stand.secret)), stand.rig
    match = table(rig, "last 2H, draw AD", (*rig.context.room.phones, None), bots=(2,))
    stand.go(Push(routes.ToInitials(match)))
    stand.press(phone, "letter Z")
    phone.close()
    phone = stand.open("", phone.token)
    for key in ("letter O", "letter E", "done"):
        stand.press(phone, key)
    passer_by, code = stand.open(stand.secret), rig.stage.host.visits.high_scores[1].claim
    assert stand.until(lambda: code in phone.view["title"]) and code not in str(passer_by.view)
    assert code in phone.view["keepsake"] and code not in " ".join(on_screen(rig))
    assert "Your claim code is on your phone" in on_screen(rig)
    rig.wait(4, dt=1)
    stand.press(phone, "finish")
    assert [score.initials for score in rig.scene.boards["today"]] == ["ZOE"]
    assert stand.until(lambda: phone.is_closed) and phone.bye == "visit_over"


@pytest.mark.parametrize("next_screen", [routes.ToHome(), routes.ToLobby(None)])
def test_nothing_that_a_visitor_keeps_seats_them_in_a_later_visit(stand, next_screen):
    first = stand.phones.invitation
    phone = stand.sit(stand.open(first.code))
    rescanned = stand.secret
    phone = stand.open(rescanned, phone.token)
    waiting = stand.open(last_on_screen := stand.secret)
    stand.go(Reset(next_screen))
    assert stand.until(lambda: phone.is_closed) and phone.bye == "visit_over"
    assert not stand.rig.context.room.players
    answers = [
        stand.open(key, phone.token).bye for key in ("", first.secret, rescanned, first.code)
    ]
    assert answers == ["needs_code", "old_link", "old_link", "wrong_code"]
    stand.sit(waiting)
    stand.sit(stand.open(last_on_screen, phone.token))
    assert len(stand.rig.context.room.people) == 2


def test_a_code_that_has_just_left_the_screen_still_works(stand):
    scanned = stand.phones.invitation
    stand.sit(stand.open(scanned.secret))
    assert stand.secret != scanned.secret
    late = stand.open(scanned.secret)
    stand.sit(stand.open(scanned.code))
    assert stand.until(lambda: not late.view["actions"]) and not late.bye  # the seats are full


def test_another_go_keeps_only_those_who_have_it(stand):
    unlucky, other = stand.sit(stand.open(stand.secret)), stand.sit(stand.open(stand.secret))
    seat = stand.rig.context.room.people[0].seat()
    stand.go(Reset(routes.ToWalkUp((seat,), again=True)))
    assert stand.until(lambda: other.is_closed) and other.bye == "visit_over"
    assert stand.open("", unlucky.token).view["name"] == seat.name


def test_a_page_that_was_left_open_is_closed_and_its_link_is_old(stand):
    link = stand.secret
    page = stand.open(link)
    stand.rig.frame(SHOWN_SECONDS)
    assert stand.secret != link and not stand.open(link).bye
    stand.rig.frame(GRACE_SECONDS)
    assert stand.until(lambda: page.is_closed) and page.bye == "idle"
    assert stand.open(link, page.token).bye == "old_link" and not stand.open(stand.secret).bye


def test_a_restart_ends_the_visit_and_nothing_about_it_was_stored(open_stand, tmp_path):
    stand = open_stand()
    link = stand.secret
    phone = stand.sit(stand.open(link))
    (device,) = stand.rig.context.room.phones
    assert open_stand().open(link, phone.token).bye == "old_link"
    stored = "".join(path.read_text() for path in tmp_path.rglob("*.json"))
    assert device not in stored and link not in stored and not (tmp_path / "room.json").exists()
