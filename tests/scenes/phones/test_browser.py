"""The page in real Chromium, beside the real game. All traffic stays on loopback."""

import shutil
from unittest.mock import patch

import pytest

from game.rules import legal_moves
from game.text.catalogue import IN_ENGLISH
from game.text.languages import LANGUAGES
from scenes.stage.routes import ToInitials
from scenes.stage.scene import Push
from tests.scenes.playing import choose, mode, table
from tests.translating import install
from tools.phone import LOOPBACK, soon

sync_api = pytest.importorskip("playwright.sync_api", reason="needs playwright")
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on the PATH")

# To a browser 127.0.0.1 is a secure context, which a real game's address is not. So the page is
# also opened under a made-up name for it. No other name is looked up.
MADE_UP = "party.test"
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
    f"--host-resolver-rules=MAP {MADE_UP} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 320}
MISFITS = """[...document.querySelectorAll("button, input, h1, h2, p, li")].filter((each) => {
    const box = each.getBoundingClientRect();
    const isSmall = each.matches("button, input") && Math.min(box.width, box.height) < 44;
    const spills = each.matches("button, h1, h2, p") && each.scrollWidth > each.clientWidth;
    return box.width && (box.left < 0 || box.right > innerWidth || isSmall || spills);
}).map((each) => each.outerHTML)"""


@pytest.fixture(scope="module")
def browser():
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def visit(browser):
    """Opens an address on a new phone. No page may have had an error by the end."""
    errors = []

    def visit(link, viewport=UPRIGHT, locale="en-GB"):
        page = browser.new_context(viewport=viewport, has_touch=True, locale=locale).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Content Security" in line.text and errors.append(line))
        page.goto(link)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert errors == []


def until(rig, done, dt=0.0):
    return soon(done, lambda: rig.frame(dt))


def tap(rig, page, name, dt=0.0):
    button = page.get_by_role("button", name=name)
    until(rig, lambda: button.is_visible() and button.is_enabled(), dt)
    assert page.evaluate(MISFITS) == []
    button.tap()


def join(rig, page, name, character=None):
    until(rig, page.get_by_role("textbox", name="Name").is_visible)
    page.get_by_role("textbox", name="Name").fill(name)
    if character:
        page.get_by_role("radio", name=character).check()
    tap(rig, page, "Join")
    until(rig, page.get_by_role("button", name="Ready").is_visible)


def moves(page):
    return page.get_by_role("group", name="Your move").get_by_role("button", disabled=False)


def play_move(rig, pages):
    flow = mode(rig).flow
    rig.until(lambda: flow.choices or rig.name != "Live")
    if rig.name != "Live":
        return
    page, legal, position = pages[flow.seen.player - 1], legal_moves(flow.seen), flow.position
    until(rig, lambda: moves(page).count() == len(legal))
    until(rig, lambda: all(moves(other).count() == 0 for other in pages if other is not page))
    assert page.evaluate(MISFITS) == []
    row = page.get_by_role("list", name="Row").get_by_role("listitem")
    assert row.count() == len(flow.seen.row)
    moves(page).nth(-1 if len(flow.seen.row) == 3 else 0).tap()
    until(rig, lambda: flow.position > position)


@pytest.mark.parametrize(("host", "seed"), [("127.0.0.1", "3"), (MADE_UP, "5")])
@pytest.mark.slow
def test_two_phones_play_a_whole_game_and_start_a_rematch(start, visit, host, seed):
    rig = start("party", "--speed", "100", "--seed", seed, "--jokers", config=LOOPBACK)
    link = rig.context.phones.link.replace("127.0.0.1", host)
    pages = [visit(link), visit(link, SIDEWAYS)]
    assert pages[0].evaluate("isSecureContext") == (host != MADE_UP)
    join(rig, pages[0], "<i>Ada</i>", "Cactus")
    join(rig, pages[1], "Bo")
    for page in pages:
        tap(rig, page, "Ready")
    until(rig, lambda: rig.name == "Live", dt=0.2)
    match = mode(rig).match
    assert [(seat.name, seat.look) for seat in match.seats] == [("<i>Ada</i>", 9), ("Bo", 0)]
    assert pages[0].get_by_role("heading", name="<i>Ada</i>").count() and not any(
        page.locator("i").count() for page in pages
    )
    play_move(rig, pages)
    loaded = pages[0].evaluate("performance.getEntries().map((each) => each.transferSize || 0)")
    assert 10_000 < sum(loaded) < 150_000
    pages[0].reload()
    while rig.name == "Live":
        play_move(rig, pages)
    assert match.over
    standings = pages[0].get_by_role("list", name="Standings").get_by_role("listitem")
    until(rig, lambda: standings.count() == 2, dt=0.2)
    assert match.seats[match.state.winners()[0] - 1].name in standings.first.inner_text()
    tap(rig, pages[1], "Rematch", dt=0.2)
    until(rig, lambda: rig.name == "Live", dt=0.5)


@pytest.mark.slow
def test_the_short_code_a_double_tap_and_a_restart(start, visit):
    rig = start("party", "--speed", "100", "--seed", "3", "--bots", "1", config=LOOPBACK)
    phones = rig.context.phones
    page = visit(f"http://{phones.address}")
    page.get_by_role("textbox", name="Code").fill("AAAAA")
    tap(rig, page, "Enter")
    page.get_by_text("That code is wrong").wait_for()
    page.get_by_role("textbox", name="Code").fill(phones.invitation.code.lower())
    tap(rig, page, "Enter")
    join(rig, page, "Ada")
    tap(rig, page, "Ready")
    until(rig, lambda: moves(page).count(), dt=0.2)
    flow = mode(rig).flow
    position = flow.position
    moves(page).first.dblclick()
    until(rig, lambda: moves(page).count(), dt=0.2)
    assert flow.position == position + 1

    rig = start(config=LOOPBACK)
    page.get_by_text("The connection is lost").wait_for()
    assert moves(page).count() == 0
    choose(rig, "continue")
    until(rig, lambda: moves(page).count() and rig.name == "Live", dt=0.1)
    assert mode(rig).flow.position == position + 1


@pytest.mark.parametrize("viewport", [UPRIGHT, SIDEWAYS])
@pytest.mark.slow
def test_a_kiosks_initials_fit_the_page(start, visit, viewport):
    config = LOOPBACK.replace("{", "{enabled: true, ")
    rig = start("kiosk", "--players", "2", "--jokers", config=config)
    rig.context.phones.wait()
    page = visit(rig.context.phones.link, viewport)
    until(rig, page.get_by_role("button", name="Play", exact=True).is_visible)
    match = table(rig, "last 2H, draw AD", (next(iter(rig.context.phones.lines)), None), bots=(2,))
    rig.stage.go(Push(ToInitials(match)))
    tap(rig, page, "Z")
    until(rig, page.get_by_text("Z _ _").is_visible)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    tap(rig, page, "Done")
    until(rig, page.get_by_text("Your claim code").first.is_visible)
    code = rig.stage.host.visits.high_scores[1].claim
    until(rig, page.get_by_role("textbox", name="Code").is_visible, dt=20)  # the visit is over
    assert page.get_by_text(code).is_visible() and page.evaluate(MISFITS) == []
    page.reload()
    until(rig, page.get_by_text(code).is_visible)


@pytest.mark.slow
def test_each_phone_follows_its_own_language(start, visit, monkeypatch, tmp_path):
    hebrew = {"phone.page.join": "הצטרפות", "phone.ready": "מוכנים"}
    install(monkeypatch, tmp_path / "text", he=hebrew)
    rig = start("party", config=LOOPBACK)
    link = rig.context.phones.link
    in_hebrew, in_finnish = visit(link, locale="he-IL"), visit(link, locale="fi")
    join(rig, in_finnish, "Aino")
    tap(rig, in_hebrew, "הצטרפות")
    tap(rig, in_hebrew, "מוכנים")
    assert [page.evaluate("document.dir") for page in (in_hebrew, in_finnish)] == ["rtl", "ltr"]


@pytest.mark.slow
def test_change_keeps_the_seat_and_a_long_name_is_not_cut(start, visit):
    rig = start("party", config=LOOPBACK)
    page = visit(rig.context.phones.link)
    join(rig, page, "Ada", "Cactus")
    tap(rig, page, "Help")
    assert page.get_by_text("Build the biggest pile").is_visible()
    tap(rig, page, "Close")
    (player,) = rig.context.room.people
    tap(rig, page, "Change")
    name = page.get_by_role("textbox", name="Name")
    until(rig, name.is_visible)
    assert name.input_value() == "Ada" and page.get_by_role("radio", name="Cactus").is_checked()
    name.fill("लक्ष्मीनारायणी")
    assert name.input_value() == "लक्ष्मीनारायणी"
    join(rig, page, "Adele", "Fish")
    assert rig.context.room.people == [player] and (player.name, player.look) == ("Adele", 10)


def test_another_phone_takes_a_lost_seat_in_one_tap(start, visit):
    rig = start("party", "--speed", "100", "--seed", "3", "--bots", "1", config=LOOPBACK)
    lost = visit(rig.context.phones.link)
    join(rig, lost, "Ada")
    tap(rig, lost, "Ready")
    until(rig, lambda: moves(lost).count(), dt=0.2)
    lost.close()
    spare = visit(rig.context.phones.link)
    tap(rig, spare, "Play as Ada", dt=0.5)
    until(rig, lambda: moves(spare).count(), dt=0.1)


@pytest.mark.parametrize(
    ("reason", "way_back"),
    [("crowded", "wait"), ("off", "wait"), ("elsewhere", "tap"), ("visit_over", "scan")],
)
@pytest.mark.slow
def test_a_refusal_says_what_happens_next_and_then_it_does(start, visit, reason, way_back):
    rig = start("party", config=LOOPBACK)
    phones = rig.context.phones
    page = visit(phones.link)
    join(rig, page, "Ada")
    next(iter(phones.lines.values())).say_goodbye(reason)
    page.get_by_text(IN_ENGLISH.say(f"phone.page.{reason}")).wait_for()
    assert page.get_by_role("textbox", name="Code").is_visible() == (way_back == "scan")
    if way_back == "tap":
        tap(rig, page, "Play here")
    elif way_back == "scan":
        page.goto(phones.link)
    until(rig, page.get_by_role("button", name="Ready").is_visible)


OTHER_LANGUAGES = [pytest.param(code, marks=pytest.mark.slow) for code in LANGUAGES if code != "de"]


@pytest.mark.parametrize("language", ["de", *OTHER_LANGUAGES])
@pytest.mark.slow
def test_eleven_give_buttons_fit_the_smallest_phone(start, visit, language):
    rig = start("party", config=LOOPBACK)
    page = visit(rig.context.phones.link, locale=language.replace("_", "-"))
    (device,) = until(rig, lambda: rig.context.phones.lines)
    with patch("tests.scenes.playing.NAMES", [f"Maximiliane{end}" for end in "abcdefghijkl"]):
        table(rig, "draw 3S, last 4C", (device, *[None] * 11))
    until(rig, lambda: page.locator("#moves button").count() == 11)
    for viewport in (UPRIGHT, SIDEWAYS):
        page.set_viewport_size(viewport)
        until(rig, lambda: page.evaluate(MISFITS) == [])
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_the_form_for_changing_shows_ones_own_name(start, visit):
    rig = start("party", config=LOOPBACK)
    page = visit(rig.context.phones.link)
    join(rig, page, "Ada")
    tap(rig, page, "Change")
    until(rig, page.get_by_role("radio", name="Cactus").is_visible)
    page.get_by_role("radio", name="Cactus").check()
    assert page.get_by_role("heading", name="Ada").is_visible()


def test_the_name_box_stops_at_twelve_letters_and_leaving_takes_two_taps(start, visit):
    rig = start("party", config=LOOPBACK)
    rig.context.phones.wait()
    page = visit(rig.context.phones.link)
    box = page.get_by_role("textbox", name="Name")
    until(rig, box.is_visible)
    box.fill("Grandma Zoe\u0308phine")
    assert box.input_value() == "Grandma Zoe\u0308p"
    tap(rig, page, "Join")
    tap(rig, page, "Give up my seat")
    page.wait_for_timeout(400)
    rig.frame()
    assert rig.context.room.people
    tap(rig, page, "Sure? Tap again")
    until(rig, lambda: not rig.context.room.people)
