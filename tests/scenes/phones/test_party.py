"""Whole parties, with scripted phones on loopback and the game on a fake clock."""

import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest

from game.phones import network
from game.play.devices import is_phone
from game.refusal import Refusal
from game.room.lineup import TIME_TO_JOIN
from game.room.room import AWAY_SECONDS, RELOAD_SECONDS
from game.rules import Card, Phase, legal_moves
from scenes.kit.widgets.qr import small_invitation_box
from scenes.stage import routes
from scenes.stage.scene import Push
from tests.scenes.playing import choose, mode, on_screen, steer_to, table
from tools.phone import LOOPBACK, Phone, soon

NAMES = "Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu".split()  # noqa: SIM905
TABLES = ("Live", "Visit")
KIOSK = LOOPBACK.replace("{", "{enabled: true, ")


def until(rig, done, dt=0.0):
    """Plays frames, by default with the game's clock stopped, while messages travel."""
    return soon(done, lambda: rig.frame(dt))


def scan(rig, token=""):
    phones = rig.context.phones
    phones.wait()
    phone = Phone(phones.address.port, "" if token else phones.link.partition("#")[2], token)
    until(rig, lambda: phone.view)
    return phone


def join(rig, name, look=0):
    phone = scan(rig)
    phone.send(do="join", name=name, look=look)
    until(rig, lambda: phone.view["name"])
    return phone


def press(rig, phone, key):
    """Sends a press, and plays the frame that acts on it."""
    phone.send(do="press", key=key)
    soon(lambda: any(line.unread for line in rig.context.phones.lines.values()))
    rig.frame(0)


def tap(rig, phone, label, dt=0.0):
    press(rig, phone, until(rig, lambda: phone.button(label), dt)["key"])


def hang_up(rig, phone):
    lines = len(rig.context.phones.lines)
    phone.close()
    soon(lambda: len(rig.context.phones.lines) < lines)


def party(start, count, *argv, config=""):
    """Returns a game that has just been dealt to so many phones, and the phones."""
    rig = start("party", "--seed", "3", *argv, config=LOOPBACK + config)
    phones = [join(rig, name) for name in NAMES[:count]]
    for phone in phones:
        tap(rig, phone, "Ready")
    rig.until(lambda: rig.name == "Live")
    return rig, phones


def acting(rig, phones):
    """Plays on until a phone is to move. Returns it, with its moves on its page."""
    flow = mode(rig).flow
    rig.until(lambda: flow.choices or rig.name not in TABLES)
    if rig.name not in TABLES:
        return None
    phone, now = phones[flow.seen.player - 1], f" {flow.position} "
    until(rig, lambda: any(now in move["key"] for move in phone.view["moves"]))
    return phone


def play_round(rig, phones):
    match = mode(rig).match
    while phone := acting(rig, phones):
        moves, before = phone.view["moves"], len(match.record.moves)
        assert len(moves) == len(legal_moves(match.state)) and all(m["detail"] for m in moves)
        press(rig, phone, moves[-1 if len(match.state.row) == 2 else 0]["key"])
        assert len(match.record.moves) > before
    assert match.state.phase is Phase.OVER
    return match


def qr_code_on_screen(rig, folder):
    rig.stage.window.photograph(folder / "screen.png")
    command = ["zbarimg", "-q", "--raw", folder / "screen.png"]
    return subprocess.run(command, capture_output=True, text=True).stdout


@pytest.mark.slow
def test_nothing_is_loaded_or_listening_until_phones_are_switched_on(tmp_path):
    program = (
        "import sys, threading, pathlib, tools.rig\n"
        "with tools.rig.running(pathlib.Path(sys.argv[1])) as rig:\n"
        "    rig.press('space', 'space'); rig.wait(5); assert rig.name == 'Live'\n"
        "    assert not {'websockets', 'segno', 'ifaddr'} & set(sys.modules)\n"
        "    assert 'phones' not in [thread.name for thread in threading.enumerate()]\n"
    )
    root = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-c", program, tmp_path], cwd=root, check=True)
    assert not (tmp_path / "phones.json").exists()


def test_the_switch_is_not_remembered_and_a_kiosk_listens_only_if_told(start):
    rig = start(config=LOOPBACK)
    rig.press("space")
    rig.click(rig.button("phones"))
    assert scan(rig).view["title"] == "Take a seat"
    assert not start(config=LOOPBACK).context.phones.is_on
    assert not start("kiosk", config=LOOPBACK).context.phones.is_on
    rig = start("kiosk", "--speed", "100", config=KIOSK)
    phone = scan(rig)
    while rig.name != "Visit":
        rig.wait(1)
        if rig.name != "Visit":
            tap(rig, phone, "Play")
    match = play_round(rig, [phone])
    assert is_phone(match.seats[0].device)
    until(rig, lambda: rig.name == "Results" and phone.view["title"] == "Counting the piles…")
    assert not phone.view["actions"]


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg")
@pytest.mark.parametrize("size", ["640x480", "1280x720", "720x1280"])
def test_the_qr_code_on_screen_holds_the_address_that_party_prints(start, tmp_path, capsys, size):
    rig = start("party", "--size", size, config=LOOPBACK)
    rig.frame()
    printed = capsys.readouterr().out
    assert qr_code_on_screen(rig, tmp_path) == printed == f"{rig.context.phones.link}\n"


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg")
def test_a_kiosk_that_takes_phones_shows_its_qr_code(start, tmp_path):
    rig = start("kiosk", "--size", "1280x720", config=KIOSK)
    rig.context.phones.wait()
    rig.wait(1, dt=0.5)
    assert qr_code_on_screen(rig, tmp_path) == f"{rig.context.phones.link}\n"


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg")
def test_a_kiosks_qr_code_keeps_off_the_demo_and_the_operators_panel(start, tmp_path):
    rig = start("kiosk", "--size", "1280x720", config=KIOSK)
    rig.context.phones.wait()
    for route in (routes.ToOperator(), routes.ToDemo()):
        rig.stage.go(Push(route))
        rig.wait(1, dt=0.5)
        assert qr_code_on_screen(rig, tmp_path) == ""


@pytest.mark.parametrize("size", ["1280x720", "800x600", "720x1280"])
@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_kiosks_qr_code_covers_neither_the_logo_nor_a_language(start, size, language):
    config = KIOSK + "kiosk: {languages: [en, de, es, fr, ar]}"
    rig = start("kiosk", "--size", size, "--language", language, config=config)
    host, style = rig.stage.host, rig.context.style
    corner = small_invitation_box(style, at_top=False)
    assert corner.collidelist(host._languages._boxes(rig.scene, style)) == -1
    rig.stage.go(Push(routes.ToScores(())))
    with patch.object(host.sponsor, "draw_logo") as draw_logo:
        rig.wait(1, dt=0.5)
    _, logo = draw_logo.call_args.args
    if rig.scene.mirrored:
        logo.right = style.size[0] - logo.left
    assert style.portrait or not corner.colliderect(logo)  # upright, the scores have no code


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg")
def test_a_latecomer_and_a_lost_phone_are_shown_the_qr_code(start, tmp_path):
    rig, phones = party(start, 2, "--size", "1280x720")
    actor, link = acting(rig, phones), f"{rig.context.phones.link}\n"
    assert qr_code_on_screen(rig, tmp_path) == ""
    rig.press("escape")
    assert qr_code_on_screen(rig, tmp_path) == link
    rig.press("escape")
    hang_up(rig, actor)
    rig.until(lambda: rig.name == "Unplugged")
    rig.frame()
    assert qr_code_on_screen(rig, tmp_path) == link


def test_the_friends_of_a_kiosks_phone_are_told_to_scan(start):
    rig = start("kiosk", config=KIOSK)
    phone = scan(rig)
    press(rig, phone, "play Title")
    rig.wait(0.5)
    press(rig, phone, "play WalkUp")
    assert "Scan the code, or press a button" in on_screen(rig)


def test_a_visitors_phone_cannot_press_in_the_operators_panel(start):
    rig = start("kiosk", config=KIOSK)
    phone = scan(rig)
    rig.stage.go(Push(routes.ToOperator()))
    until(rig, lambda: phone.view["title"] == "Look at the big screen")
    for key in ("play Title", "play Operator"):
        press(rig, phone, key)
    assert rig.name == "Operator" and not phone.view["actions"]


def test_a_visitor_signs_a_high_score_on_their_own_phone(start):
    rig = start("kiosk", "--players", "2", "--jokers", config=KIOSK)
    phone, other = scan(rig), scan(rig)
    match = table(rig, "last 2H, draw AD", (next(iter(rig.context.phones.lines)), None), bots=(2,))
    until(rig, lambda: other.view["title"] == "A game is on")
    rig.stage.go(Push(routes.ToInitials(match)))
    for label in ("Z", "X", "Erase", "O", "E"):
        tap(rig, phone, label)
    assert until(rig, lambda: phone.view["note"] == "Z O E") and not other.button("Done")
    tap(rig, phone, "Done")
    rig.until(lambda: rig.name == "HighScores", dt=2)
    assert [score.initials for score in rig.scene.boards["today"]] == ["ZOE"]


def test_the_screen_says_what_to_check(monkeypatch, start):
    open_port = network.open_port
    monkeypatch.setattr(network, "own_addresses", lambda: ["192.168.1.20", "10.0.0.7"])
    monkeypatch.setattr(network, "open_port", lambda _, ports: open_port("127.0.0.1", [0]))
    rig = start("party")
    assert "firewall" not in " ".join(on_screen(rig))
    rig.wait(30, dt=5)
    assert "firewall" in " ".join(on_screen(rig))
    rig.click(rig.button("address"))
    until(rig, lambda: "10.0.0.7:" in " ".join(on_screen(rig)))


def test_party_says_why_it_cannot_listen(start, monkeypatch):
    def refuse(address, ports):
        raise OSError("no such address")

    monkeypatch.setattr(network, "open_port", refuse)
    with pytest.raises(Refusal, match=r"cannot connect on 127\.0\.0\.1; .*phones\.address"):
        start("party", config=LOOPBACK)


def test_twelve_people_on_phones_are_playing_within_20_seconds(start):
    """One press a second each: the link, the name box, 8 letters, a character, Join, Ready."""
    rig = start("party", config=LOOPBACK)
    rig.wait(1)
    phones = [scan(rig) for _ in NAMES]
    rig.wait(1 + 8 + 1 + 1, dt=0.5)
    for look, (phone, name) in enumerate(zip(phones, NAMES, strict=True)):
        phone.send(do="join", name=f"{name:x<8}", look=11 - look)
    rig.wait(1)
    for phone in phones:
        tap(rig, phone, "Ready")
    rig.until(lambda: rig.name == "Live")
    members = (member for seat in mode(rig).match.seats for member in seat.members)
    seated = {(member.name.rstrip("x"), member.look) for member in members}
    assert seated == set(zip(NAMES, range(11, -1, -1), strict=True)) and rig.context.time < 20


def test_phones_mix_with_keys_and_bots_and_no_two_share_a_name_or_a_character(start):
    rig = start("--players", "5", "--bots", "1", config=LOOPBACK)
    choose(rig, "friends")
    rig.click(rig.button("phones"))
    ada, other = join(rig, "Ada", look=4), scan(rig)
    other.send(do="join", name="ADA", look=4)
    assert "already has that name" in until(rig, lambda: other.view["note"])
    assert {0, 4}.isdisjoint(other.view["free_looks"])
    other.send(do="join", name="", look=4)
    for phone in (ada, other):
        tap(rig, phone, "Ready")
    rig.press("space")
    rig.until(lambda: rig.name == "Live")
    seats = mode(rig).match.seats
    assert [seat.device for seat in seats] == ["keyboard", None, *rig.context.phones.lines]
    assert seats[2].look == 4 and len({seat.look for seat in seats}) == 4


@pytest.mark.slow
def test_phones_alone_play_a_match_take_a_latecomer_and_start_a_rematch(start, tmp_path):
    rig, phones = party(start, 2, "--speed", "100", "--jokers", config="rounds: 3")
    phones.append(join(rig, "Late"))
    assert phones[-1].view["title"] == "You play next round"
    for players in (2, 3, 3):
        match = play_round(rig, phones)
        assert len(match.seats) == players
        if not match.over:
            tap(rig, phones[1], "Next round", dt=0.1)
            rig.until(lambda: rig.name == "Live", dt=1)
    phones.append(join(rig, "Later"))
    tap(rig, phones[0], "Rematch", dt=0.1)
    rig.until(lambda: rig.name == "Live", dt=1)
    assert [seat.name for seat in mode(rig).match.seats] == ["Ada", "Bo", "Late", "Later"]
    rig.context.store.flush()
    assert len(list(rig.context.store.folder.places.games.iterdir())) == 3
    records = "".join(file.read_text() for file in tmp_path.rglob("*.yaml"))
    assert "device: phone" in records and rig.context.phones.invitation.secret not in records
    assert not any(phone.token in records for phone in phones)


def test_only_the_acting_phone_moves_and_only_once(start):
    rig, phones = party(start, 2)
    actor, match = acting(rig, phones), mode(rig).match
    (other,) = (phone for phone in phones if phone is not actor)
    draw, before = actor.button("Draw")["key"], len(match.record.moves)
    assert not other.view["moves"] and until(rig, lambda: actor.view and actor.buzzes)
    for phone in (other, scan(rig)):
        press(rig, phone, draw)
    press(rig, actor, "options")
    assert len(match.record.moves) == before
    press(rig, actor, draw)
    press(rig, actor, draw)  # a doubled tap
    assert acting(rig, phones) is actor
    press(rig, actor, draw)  # a late one
    assert len(match.record.moves) == before + 1


def test_a_phone_learns_nothing_before_the_big_screen_shows_it(start):
    rig, phones = party(start, 2)
    actor, flow = acting(rig, phones), mode(rig).flow
    seat = flow.seen.player
    tap(rig, actor, "The last card")
    assert flow.match.state.pile(seat) == 1 or flow.match.state.phase is not Phase.TURN
    until(rig, lambda: not actor.view["moves"])
    while flow.is_showing:
        assert (actor.view["title"], actor.view["facts"]) == ("Your turn!", ["0 cards"])
        assert not any(phone.view["moves"] for phone in phones)
        rig.frame(0.05)


def test_a_reload_stops_nothing_and_a_lost_phone_is_like_an_unplugged_pad(start):
    rig, phones = party(start, 2)
    match, actor = mode(rig).match, acting(rig, phones)
    (other,) = (phone for phone in phones if phone is not actor)
    name, seat = actor.view["name"], phones.index(actor)
    hang_up(rig, actor)
    rig.wait(RELOAD_SECONDS - 1)
    actor = scan(rig, actor.token)
    rig.wait(RELOAD_SECONDS)
    assert rig.name == "Live" and actor.view["name"] == name

    hang_up(rig, actor)
    rig.until(lambda: rig.name == "Unplugged", seconds=RELOAD_SECONDS + 1)
    actor = scan(rig, actor.token)
    assert rig.name == "Live"
    until(rig, lambda: not other.button("Let a bot play"))

    hang_up(rig, actor)
    rig.until(lambda: rig.name == "Unplugged", seconds=RELOAD_SECONDS + 1)
    rig.wait(1)  # a screen that has just opened takes no presses
    tap(rig, other, "Let a bot play")
    assert rig.name == "Live" and match.seats[seat].away
    scan(rig, actor.token)
    assert not match.seats[seat].away


def test_a_phone_that_sleeps_in_the_lobby_comes_back_as_itself(start):
    rig = start("party", config=LOOPBACK)
    ada = join(rig, "Ada", look=7)
    hang_up(rig, ada)
    rig.wait(AWAY_SECONDS + 1, dt=1)
    assert "Phone is away" in on_screen(rig)
    view = scan(rig, ada.token).view
    assert (view["name"], view["look"]) == ("Ada", 7)


def test_a_sleeping_phone_stops_the_table_only_for_its_own_move(start):
    rig, phones = party(start, 2)
    actor = acting(rig, phones)
    (sleeper,) = (phone for phone in phones if phone is not actor)
    hang_up(rig, sleeper)
    rig.wait(RELOAD_SECONDS + 2)
    assert rig.name == "Live"
    with patch("game.play.match.deal", return_value=Card.parse("4H")):
        tap(rig, actor, "The last card")
    rig.until(lambda: rig.name == "Unplugged")
    assert rig.scene.seat == phones.index(sleeper) + 1
    woken = scan(rig, sleeper.token)
    assert until(rig, lambda: woken.button("Draw")) and rig.name == "Live"


def test_a_ready_phone_that_sleeps_is_dealt_in(start):
    rig = start("party", config=LOOPBACK)
    ada, bo = join(rig, "Ada"), join(rig, "Bo")
    tap(rig, ada, "Ready")
    hang_up(rig, ada)
    rig.wait(RELOAD_SECONDS + 1)
    tap(rig, bo, "Ready")
    rig.until(lambda: rig.name == "Live")
    assert [seat.name for seat in mode(rig).match.seats] == ["Ada", "Bo"]


def test_the_quickest_phone_does_not_start_alone(start):
    rig = start("party", config=LOOPBACK)
    ada = join(rig, "Ada")
    tap(rig, ada, "Ready")
    rig.wait(10, dt=1)
    assert rig.name == "Lobby" and "Waiting for 1 more" in on_screen(rig)
    assert until(rig, lambda: ada.view["title"] == "Waiting for 1 more")
    rig.click(rig.button("bot"))
    rig.until(lambda: rig.name == "Live", seconds=4)


@pytest.mark.parametrize("joins", [True, False])
def test_the_lobby_waits_a_while_for_someone_who_is_typing_a_name(start, joins):
    rig = start("party", config=LOOPBACK)
    quick, slow = [join(rig, "Ada"), join(rig, "Bo")], scan(rig)
    for phone in quick:
        tap(rig, phone, "Ready")
    rig.wait(TIME_TO_JOIN - 1, dt=1)
    assert rig.name == "Lobby"
    if joins:
        slow.send(do="join", name="Cy", look=5)
        tap(rig, slow, "Ready")
    rig.until(lambda: rig.name == "Live", seconds=5)
    assert len(mode(rig).match.seats) == (3 if joins else 2)


def test_the_host_removes_a_phone(start):
    rig = start("party", config=LOOPBACK)
    ada, _ = join(rig, "Ada"), join(rig, "Bo")
    rig.click(rig.button("seat 0"))
    rig.click(rig.button("remove 0"))
    assert until(rig, lambda: ada.is_closed) and ada.bye == "removed"
    assert [seat.name for seat in rig.scene.lineup.players] == ["Bo"]


def test_the_host_removes_a_phone_during_a_game_and_a_bot_plays_on(start):
    rig, (ada, bo) = party(start, 2)
    match = mode(rig).match
    rig.press("escape")
    assert until(rig, lambda: ada.view["title"] == "Paused") and not ada.view["moves"]
    steer_to(rig, "remove", rig.press)
    rig.press("right", "space")
    assert until(rig, lambda: bo.is_closed) and bo.bye == "removed"
    rig.wait(RELOAD_SECONDS + 1)
    assert rig.name == "Live" and [bool(seat.bot) for seat in match.seats] == [False, True]
    assert match.seats[1].name != "Bo" and "Bo" not in on_screen(rig)


@pytest.mark.parametrize("by", ["keyboard", "phone"])
def test_phones_return_to_their_seats_after_a_restart(start, by):
    rig, phones = party(start, 2)
    tap(rig, acting(rig, phones), "Draw")
    link, moves = rig.context.phones.link, mode(rig).match.record.moves
    if by == "keyboard":
        rig = start(config=LOOPBACK)
        assert not rig.context.phones.is_on
        choose(rig, "continue")
        rig.frame()
    else:
        rig = start("party", config=LOOPBACK)
    phones = [scan(rig, phone.token) for phone in phones]
    if by == "phone":
        tap(rig, phones[1], "Continue the last game")
    until(rig, lambda: rig.name == "Live" and [p.view["name"] for p in phones] == ["Ada", "Bo"])
    assert rig.context.phones.link == link and mode(rig).match.record.moves == moves
    assert acting(rig, phones).button("Draw")


def test_somebody_elses_save_switches_nothing_on(start, tmp_path):
    rig, phones = party(start, 2)
    acting(rig, phones)
    start(config=LOOPBACK)
    (tmp_path / "phones.json").unlink()
    rig = start(config=LOOPBACK)
    choose(rig, "continue")
    rig.until(lambda: rig.name == "Unplugged")
    assert not rig.context.phones.is_on


def test_a_waiting_phone_guesses_and_is_paid_with_the_reveal(start):
    rig, phones = party(start, 3)
    actor, flow = acting(rig, phones), mode(rig).flow
    keeper, doubter = (phone for phone in phones if phone is not actor)
    seat, board = flow.seen.player, flow.guessing.scoreboard
    assert not actor.view["guesses"]
    tap(rig, keeper, "Lose")
    tap(rig, keeper, "Keep")
    tap(rig, doubter, "Lose")
    until(rig, lambda: keeper.button("Keep")["chosen"])
    late = doubter.button("Keep")["key"]
    assert board.standing == {phones.index(keeper) + 1: True, phones.index(doubter) + 1: False}

    with patch("game.play.match.deal", return_value=Card.parse("4H")):
        tap(rig, actor, "The last card")
    until(rig, lambda: flow.guessing.results, dt=0.05)
    until(rig, lambda: keeper.view["question"] == "Right!")
    until(rig, lambda: doubter.view["question"] == "Not this time")
    assert flow.match.state.pile(seat) == 1 and "1 right guess" in keeper.view["facts"]
    acting(rig, phones)
    for phone in phones:
        press(rig, phone, late)
    assert board.standing == {}


def test_with_guesses_off_a_phone_can_still_cheer_and_boo(start, monkeypatch):
    rig, phones = party(start, 2, config="guesses: false\n")
    acting(rig, phones)
    heard = []
    monkeypatch.setattr(rig.context.audio, "play", lambda name, *_, **__: heard.append(name))
    for phone, label in zip(phones, ("Cheer", "Boo"), strict=True):
        tap(rig, phone, label)
        assert not phone.view["guesses"]
    assert {"cheer", "boo"} <= set(heard)


def text_so_far(path):
    try:
        return path.read_text()
    except (FileNotFoundError, PermissionError):  # Windows refuses while it is being replaced
        return ""


def test_the_real_command_prints_one_line_and_a_phone_outlives_a_kill(tmp_path):
    (tmp_path / "settings.yaml").write_text(LOOPBACK)
    main = Path(__file__).parents[3] / "main.py"
    command = [sys.executable, main, "party", "--size", "640x480", "--data-dir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        try:
            line = game.stdout.readline()
            address = urlsplit(line.strip())
            phone = Phone(address.port, address.fragment)
            phone.send(do="join", name="Ada", look=0)
            soon(lambda: '"phone' in text_so_far(tmp_path / "phones.json"))
        finally:
            game.kill()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        try:
            assert game.stdout.readline() == line
            again = Phone(address.port, token=phone.token)
            assert soon(lambda: again.view) and not again.bye
        finally:
            game.terminate()
        assert game.stdout.read() == ""
        assert game.wait() == 0 or sys.platform == "win32"  # where `terminate` is a kill


def test_a_phones_turn_offers_no_hint_that_nobody_can_press(start):
    rig, _ = party(start, 2)
    rig.until(lambda: len(mode(rig).choices) > 1)
    texts = on_screen(rig)
    assert "DRAW" in texts and "Hint" not in texts


@pytest.mark.parametrize("size", ["1024x768", "1280x720", "720x1280"])
def test_the_code_covers_no_seat_of_a_kiosk(start, size):
    rig = start("kiosk", "--size", size, config=KIOSK)
    rig.context.phones.wait()
    rig.wait(1)
    rig.press("space")
    code = small_invitation_box(rig.context.style, at_top=False)
    assert rig.name == "WalkUp" and code.collidelist(rig.scene._places()) == -1


def test_on_a_slow_machine_a_player_who_keeps_cheering_holds_up_no_guess(start):
    rig, phones = party(start, 2)
    actor = acting(rig, phones)
    other = next(phone for phone in phones if phone is not actor)
    key = until(rig, lambda: other.view["guesses"])[0]["key"]
    lines = rig.context.phones.lines.values()
    press(rig, actor, "cheer")
    actor.send(do="press", key="cheer")
    other.send(do="press", key=key)
    soon(lambda: all(line.unread for line in lines))
    rig.frame(0.05)
    assert mode(rig).flow.guessing.scoreboard.standing


def test_someone_who_played_on_the_keys_comes_back_on_a_phone_under_their_name(start):
    rig = start("party", config=LOOPBACK)
    ann = rig.context.room.enter("keyboard", "Ann")
    assert ann in rig.scene.lineup.free_seats
    phone = join(rig, "ann")
    assert phone.view["name"] == "Ann" and phone.button("Ready")
    assert rig.context.room.people == [ann] and ann.has_phone


def test_a_host_who_opens_the_lobby_again_with_the_mouse_adds_nobody(start):
    rig = start("party", config=LOOPBACK)
    for name in NAMES[:2]:
        join(rig, name)
    rig.click(rig.button("back"))
    rig.until(lambda: rig.name == "Menu")
    rig.wait(1)
    rig.click(rig.button("friends"))
    assert [player.name for player in rig.scene.lineup.players] == list(NAMES[:2])
