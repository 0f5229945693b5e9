"""People keep their places, whatever the host and their phones do."""

import shutil

import pytest

from game.rules import Phase
from scenes.results.programme import Act
from scenes.stage import routes
from scenes.stage.scene import Push, Reset
from tests.scenes.phones.test_party import (
    KIOSK,
    acting,
    hang_up,
    join,
    party,
    qr_code_on_screen,
    scan,
    tap,
    until,
)
from tests.scenes.playing import choose, mode, on_screen
from tools.phone import LOOPBACK


def line(rig):
    return [(player.name, player.look, player.device) for player in rig.scene.lineup.players]


def to_results(rig):
    match = mode(rig).match
    while match.state.phase is not Phase.OVER:
        match.play(match.bot_move())
    rig.stage.go(Reset(routes.ToResults(match)))
    rig.until(lambda: rig.scene.act is Act.SUMMARY, dt=1)
    rig.wait(1, dt=0.5)


def test_everyone_stays_through_the_same_deal_new_rules_the_tutorial_and_a_restart(start):
    rig, phones = party(start, 2)
    phones.append(join(rig, "Late", look=7))
    match = mode(rig).match
    everyone = [(seat.name, seat.look, seat.device) for seat in match.seats + match.notes.waiting]
    to_results(rig)
    for phone in phones[:2]:
        tap(rig, phone, "Same deal again")
    rig.frame()
    assert mode(rig).match.seats == match.seats and len(mode(rig).match.notes.waiting) == 1
    to_results(rig)
    tap(rig, phones[1], "Change players or rules")
    assert line(rig) == everyone
    for route in (routes.ToHome(), routes.ToTutorial(), routes.ToLobby(None)):
        rig.stage.go(Reset(route))
        rig.wait(20, dt=10)
    assert line(rig) == everyone
    rig = start("party", config=LOOPBACK)
    assert [scan(rig, phone.token).view["name"] for phone in phones] == ["Ada", "Bo", "Late"]
    assert line(rig) == everyone


def test_the_keyboard_never_takes_over_a_phone_players_name(start):
    party(start, 2)
    rig = start(config=LOOPBACK)
    choose(rig, "friends")
    assert {"Ada", "Bo"}.isdisjoint([rig.context.player.name, *(name for name, *_ in line(rig))])
    rig.click(rig.button("phones"))
    rig.frame()
    assert [(name, look) for name, look, _ in line(rig)] == [("Ada", 0), ("Bo", 1), ("Moon", 2)]


def test_the_game_waits_while_a_phone_changes_its_name(start):
    rig = start("party", config=LOOPBACK)
    ada, bo = join(rig, "Ada"), join(rig, "Bo")
    for phone in (ada, bo):
        tap(rig, phone, "Ready")
    tap(rig, ada, "Change")
    rig.wait(60, dt=10)
    assert rig.name == "Lobby"
    ada.send(do="join", name="Zoe", look=9)
    tap(rig, ada, "Ready")
    rig.until(lambda: rig.name == "Live", dt=1)
    assert [(seat.name, seat.look) for seat in mode(rig).match.seats] == [("Zoe", 9), ("Bo", 1)]


def test_a_phone_leaves_during_a_pause_that_it_cannot_end(start):
    rig, (ada, bo, _) = party(start, 3)
    match = mode(rig).match
    rig.press("escape")
    tap(rig, bo, "Give up my seat")
    assert until(rig, lambda: ada.view["title"] == "Paused") and not ada.button("Resume")
    assert rig.name == "Pause" and match.seats[1].bot
    rig.press("escape")
    rig.wait(1, dt=0.5)
    assert "Bo" not in on_screen(rig) and match.seats[1].name in on_screen(rig)
    to_results(rig)
    tap(rig, ada, "Rematch")
    rig.until(lambda: rig.name == "Live", dt=1)
    assert [seat.name for seat in mode(rig).match.seats] == ["Ada", "Cy"]


def test_any_phone_takes_a_lost_ones_seat_until_that_is_back(start):
    rig, phones = party(start, 2)
    actor, spare = acting(rig, phones), scan(rig)
    offer = f"Play as {actor.view['name']}"
    assert not spare.view["actions"]
    hang_up(rig, actor)
    rig.until(lambda: rig.name == "Unplugged", dt=1)
    assert any("any other phone" in text for text in on_screen(rig))
    tap(rig, spare, offer)
    until(rig, lambda: spare.view["moves"])
    first = scan(rig, actor.token)
    until(rig, lambda: first.view["moves"] and spare.view["free_looks"])
    assert not spare.button(offer)


def test_a_full_room_lets_a_phone_in_once_somebody_leaves(start):
    rig = start("party", config=LOOPBACK)
    ada = join(rig, "Ada")
    for number in range(23):
        rig.context.room.enter(f"phone{number}x")
    late = scan(rig)
    assert not late.view["free_looks"]
    tap(rig, ada, "Give up my seat")
    assert until(rig, lambda: late.view["free_looks"])


def test_phones_alone_choose_rounds_and_jokers(start):
    rig = start("party", config=LOOPBACK)
    ada, bo = join(rig, "Ada"), join(rig, "Bo")
    for phone, rule in ((ada, "Rounds: 1"), (bo, "Jokers: Off")):
        for label in ("House rules", rule, "Back", "Ready"):
            tap(rig, phone, label)
    rig.until(lambda: rig.name == "Live", dt=1)
    assert (mode(rig).match.notes.rounds, mode(rig).match.record.rules.jokers) == (3, True)


def test_no_phone_closes_a_screen_that_the_host_has_open(start):
    rig, phones = party(start, 2)
    tap(rig, acting(rig, phones), "Draw")
    rig = start("party", config=LOOPBACK)
    ada = scan(rig, phones[0].token)
    until(rig, lambda: ada.button("Continue the last game"))
    rig.press("down")
    until(rig, lambda: not ada.button("Continue the last game"))
    rig.stage.go(Reset(routes.ToHome()))
    tap(rig, ada, "Continue the last game")
    to_results(rig)
    until(rig, lambda: ada.button("Change players or rules"))
    rig.stage.go(Push(routes.ToOptions()))
    until(rig, lambda: not ada.view["actions"])


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg")
@pytest.mark.parametrize("size", ["1280x720", "720x1280"])
def test_the_results_show_the_code_and_the_address(start, tmp_path, size):
    rig, _ = party(start, 6, "--size", size)
    to_results(rig)
    phones = rig.context.phones
    assert qr_code_on_screen(rig, tmp_path) == f"{phones.link}\n"
    assert f"{phones.address}\nCode {phones.invitation.code}" in on_screen(rig)


def test_a_kiosk_keeps_no_room(start, tmp_path):
    rig = start("kiosk", config=KIOSK)
    rig.context.room.enter("phone1", "Ada")
    rig.wait(0.3)
    assert not (tmp_path / "room.json").exists()


def test_a_lone_phone_that_leaves_in_a_pause_and_joins_again_can_play_on(start):
    rig = start("party", "--seed", "3", config=LOOPBACK)
    ada = join(rig, "Ada")
    for label in ("Ready", "Add a bot"):
        tap(rig, ada, label)
    rig.until(lambda: rig.name == "Live", dt=1)
    for label in ("Pause", "Give up my seat"):
        tap(rig, ada, label)
    until(rig, lambda: ada.view["free_looks"])
    ada.send(do="join", name="Ada", look=5)
    until(rig, lambda: ada.view["name"])
    tap(rig, ada, "Resume")
    to_results(rig)
    tap(rig, ada, "Rematch")
    assert rig.name == "Live" and "Ada" in [seat.name for seat in mode(rig).match.seats]


def test_a_key_must_confirm_before_it_sends_seated_phones_away(start):
    rig = start("party", config=LOOPBACK)
    join(rig, "Ada")
    rig.press("down", "down", "space")
    assert "Switch phones off?" in on_screen(rig)
    rig.press("space")
    assert rig.name == "Lobby" and rig.context.phones.is_on
    rig.press("space")
    choose(rig, "yes")
    assert not rig.context.phones.is_on


def test_one_phones_rematch_leaves_the_others_time_to_object(start):
    rig, (ada, bo) = party(start, 2)
    to_results(rig)
    tap(rig, ada, "Rematch")
    until(rig, lambda: bo.view["note"] == "Starting in 5")
    assert "Starting in 5" in on_screen(rig)
    tap(rig, bo, "Hold on")
    rig.wait(6, dt=3)
    tap(rig, ada, "Rematch")
    rig.press("escape")
    rig.wait(6, dt=3)
    assert "Rematch" in on_screen(rig)
    tap(rig, ada, "Rematch")
    assert rig.until(lambda: rig.name == "Live", dt=1) == 5
