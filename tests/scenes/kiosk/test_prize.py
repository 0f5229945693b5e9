"""A prize that can be claimed, and a visit that is fair to whoever is next."""

import logging
from datetime import datetime, timedelta
from random import Random

import pytest

from game.storage.scores import CLAIM_LENGTH, board_key
from scenes.stage import routes
from scenes.stage.scene import Push, Reset
from tests.scenes.kiosk.test_visits import ADA_WINS_TWO, sit_down, today
from tests.scenes.playing import choose, deal, mode, on_screen, table


@pytest.fixture
def rig(start):
    return start("kiosk", "--players", "2", "--jokers", config="kiosk: {pin: '7'}")


def win(rig, device="keyboard", route=routes.ToThanks):
    match = table(rig, ADA_WINS_TWO, (device, None), bots=(2,))
    if route is routes.ToThanks:
        rig.stage.host.visits.sign("ADA", shows_code=True)
    rig.stage.go(Reset(route(match)))
    rig.wait(0.5, dt=0.5)
    return rig.stage.host.visits.high_scores[1].claim


def hold_finger(rig, pos):
    rig.finger(pos, down=True)
    rig.wait(0.8, dt=0.2)
    rig.finger(pos, down=False)


def test_a_code_is_shown_once_and_outlasts_drumming(rig, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    code = win(rig, route=routes.ToInitials)
    assert len(code) == CLAIM_LENGTH and code not in on_screen(rig)
    rig.type("ada")
    rig.press("enter")
    rig.until(lambda: rig.name == "Thanks", seconds=2)
    for _ in range(20):
        rig.press("space")
        rig.wait(0.4, dt=0.4)
    assert code in on_screen(rig) and ", ".join(code) in rig.scene.read_all()
    rig.until(lambda: rig.name == "HighScores", dt=2)
    rig.wait(2, dt=1)
    assert "ADA" in on_screen(rig) and code not in " ".join(on_screen(rig)) + caplog.text
    assert [entry.claim for entry in today(rig, tmp_path).entries] == [code]


def test_the_operator_collects_a_code_that_has_left_the_board_days_ago(rig, tmp_path):
    code, visits = win(rig), rig.stage.host.visits
    for _ in range(8):
        visits.scores.add(board_key(2, rig.context.settings.rules), "TOP", 9)
    visits.clock = lambda: datetime.now() + timedelta(3)
    rig.stage.go(Push(routes.ToOperator()))
    rig.type("7")
    choose(rig, "claims")
    rig.type(code[:-1].lower() + "a")
    assert "No score has this code." in on_screen(rig)
    rig.touch(rig.button("erase"))
    choose(rig, f"letter {code[-1]}")
    assert {"ADA: 2 cards", "No longer on the board", "Not collected yet"} <= set(on_screen(rig))
    choose(rig, "collect")
    assert "Already collected" in on_screen(rig)
    visits.clock = datetime.now
    assert [each.claim for each in today(rig, tmp_path).entries if each.collected] == [code]


@pytest.mark.parametrize("letters", ["ZOE", "AAB"])
def test_initials_are_three_taps(rig, tmp_path, letters):
    win(rig, "pointer", routes.ToInitials)
    for letter in letters:
        rig.touch(rig.button(f"letter {letter}"))
    rig.until(lambda: rig.name == "Thanks", seconds=2, dt=0.5)
    assert today(rig, tmp_path).entries[0].initials == letters


@pytest.mark.parametrize(
    ("moves", "is_owed"),
    [
        ("draw AD, draw AD", True),
        ("draw 2S, draw AD, draw AD", True),
        ("last 2H, last 3H, draw AD, draw AD", False),
    ],
)
def test_a_bust_on_the_first_turn_gets_another_go(rig, moves, is_owed):
    table(rig, moves, ("keyboard", None), bots=(2,))
    rig.until(lambda: rig.name in ("WalkUp", "HighScores"), dt=2)
    assert (rig.name == "WalkUp") == is_owed


@pytest.mark.parametrize(("newcomer", "device"), [((), "keyboard"), (("q",), "keys1")])
def test_playing_again_is_one_press_and_gives_way(rig, newcomer, device):
    win(rig)
    rig.wait(3, dt=1)
    rig.press("enter")
    rig.wait(1, dt=1)
    rig.press(*newcomer)
    rig.until(lambda: rig.name == "Visit", dt=1)
    assert [seat.device for seat in mode(rig).match.seats] == [device, None]


def test_the_log_counts_wakes_players_and_second_games(rig, tmp_path):
    sit_down(rig)
    for _ in range(2):
        rig.wait(0.5, dt=0.5)
        deal(rig, "draw AD")
        rig.until(lambda: rig.name == "WalkUp", dt=1)
        rig.until(lambda: rig.name == "Visit" and mode(rig).flow.choices, dt=1)
    day = today(rig, tmp_path)
    assert (day.wakes, day.games, day.visitors, day.played_again) == (1, 3, 2, 1)
    assert (day.phones, day.languages) == (0, {"en": 2})


def test_one_person_tapping_at_random_takes_one_seat(start, tmp_path):
    rig, rng = start("kiosk", "--speed", "20", "--seed", "1"), Random(1)
    for _ in range(4):
        rig.stage.go(Reset(routes.ToHome()))
        while rig.name != "Visit":
            rig.touch((rng.randrange(800), rng.randrange(480)))
            rig.frame(rng.uniform(0.1, 0.5))
        assert sum(not seat.automatic for seat in mode(rig).match.seats) == 1
    assert today(rig, tmp_path).visitors == 0  # none of them has made a move


def test_a_friend_holds_a_seat_to_take_it(rig):
    rig.touch((400, 240))
    rig.wait(1, dt=1)
    first, second = rig.scene._places()
    hold_finger(rig, first.center)
    assert len(rig.scene.people) == 1
    hold_finger(rig, second.center)
    assert len(rig.scene.people) == 2


@pytest.mark.parametrize("way", ["q", "down", "touch"])
def test_the_next_person_ends_an_abandoned_game_but_not_a_live_one(rig, way):
    def ask():
        rig.touch(rig.scene._new_game().box.center) if way == "touch" else rig.press(way)

    table(rig, devices=("keyboard", None), bots=(2,))
    ask()
    assert rig.name == "Visit"
    rig.until(lambda: mode(rig).flow.seconds_left, dt=2)
    assert any("Someone new?" in text for text in on_screen(rig))
    ask()
    assert rig.name == "Title"


def test_the_next_person_never_sees_the_code_of_one_who_left(rig):
    win(rig, route=routes.ToInitials)
    rig.wait(21, dt=3)
    rig.press("q")
    assert rig.name == "Title"


@pytest.mark.parametrize(("typed", "initials"), [("", "???"), ("z", "ZAA")])
def test_a_code_stays_off_the_screen_when_the_initials_time_out(rig, typed, initials):
    code = win(rig, route=routes.ToInitials)
    rig.type(typed)
    rig.until(lambda: rig.name == "Thanks", dt=2)
    rig.wait(1, dt=0.5)
    assert "Thanks for playing!" in on_screen(rig) and code not in on_screen(rig)
    assert ", ".join(code) not in rig.scene.read_all()
    rig.until(lambda: rig.name == "HighScores", dt=2)
    rig.wait(2, dt=1)
    assert initials in on_screen(rig)
    assert win(rig) in on_screen(rig)  # the next visitor's, in the same seat


def test_a_phone_keeps_its_code_when_the_initials_time_out(rig):
    code = win(rig, "phone1", routes.ToInitials)
    assert code in str(rig.scene.phone_view("phone1", True).keepsake)
    rig.until(lambda: rig.name == "Thanks", dt=2)
    rig.wait(15, dt=3)
    assert code not in on_screen(rig) and code in str(rig.scene.phone_view("phone1", True))


def test_a_codes_plate_has_the_initials_and_the_place(rig):
    rig.stage.host.scores.add(board_key(2, rig.context.settings.rules), "TOP", 9)
    win(rig)
    assert {"ADA: 2 cards", "2nd today, so far"} <= set(on_screen(rig))
    assert not any(text.isdigit() for text in on_screen(rig))


@pytest.mark.parametrize("device", ["pointer", "keys1"])
def test_a_stranger_at_the_same_controls_starts_afresh_and_gets_no_code(rig, tmp_path, device):
    win(rig, device, routes.ToInitials)
    if device == "pointer":
        rig.touch(rig.button("done"))  # there are no letters yet
    rig.wait(10, dt=2)
    rig.touch(rig.button("new")) if device == "pointer" else rig.press("q")
    assert rig.name == "Title" and today(rig, tmp_path).entries[0].initials == "???"


def test_a_slow_visitor_says_that_the_score_is_theirs(rig):
    code = win(rig, "pointer", routes.ToInitials)
    rig.wait(24, dt=4)
    for key in ("mine", "letter J", "letter O", "done"):
        rig.touch(rig.button(key))
    assert {code, "JO: 2 cards"} <= set(on_screen(rig))


def test_each_friend_sees_their_code_alone_and_only_they_take_it_away(rig):
    match = table(rig, "draw 2S, last 2H, last 3H, draw AD, draw AD", ("keys1", "keyboard"))
    rig.stage.go(Reset(routes.ToInitials(match)))
    codes = {seat: score.claim for seat, score in rig.stage.host.visits.high_scores.items()}
    for seat, own, friends in ((1, "q", "space"), (2, "space", "q")):
        rig.wait(0.5, dt=0.5)
        rig.press(own, own, own)
        rig.wait(4, dt=2)
        rig.press(friends)
        assert set(codes.values()) & set(on_screen(rig)) == {codes[seat]}
        rig.press(own)
    assert rig.name == "HighScores"


def test_a_blocked_word_never_stands_on_the_screen(start):
    rig = start("kiosk", "--players", "2", "--jokers", config="kiosk: {blocked_initials: BCD}")
    win(rig, route=routes.ToInitials)
    rig.type("bcd")
    assert {"B", "C", "D"} & set(on_screen(rig)) == {"D"}


def test_a_key_set_is_told_its_own_keys(rig):
    win(rig, "keys1", routes.ToInitials)
    assert "W and S change the letter, and Q keeps it." in on_screen(rig)


def test_the_operator_collects_an_entry_without_its_code_and_is_told_of_a_tie(rig, tmp_path):
    rig.stage.host.scores.add(board_key(2, rig.context.settings.rules), "TOP", 2)
    code = win(rig, route=routes.ToInitials)
    rig.stage.go(Push(routes.ToStrike()))
    choose(rig, "entry2")
    entry, shown = today(rig, tmp_path).entries[-1], " ".join(on_screen(rig))
    assert f"{entry.entered:%H:%M}" in shown and code not in shown
    assert "2nd today" in shown and "wins the tie" in shown
    choose(rig, "collect")
    assert [each.claim for each in today(rig, tmp_path).entries if each.collected] == [code]


def test_a_struck_entrys_code_is_still_known_and_its_letters_are_gone(rig, tmp_path):
    code = win(rig)
    rig.stage.go(Push(routes.ToClaims()))
    rig.type(code)
    choose(rig, "strike")
    rig.wait(1, dt=1)
    choose(rig, "strike", "back")
    rig.type(code)
    rig.context.store.flush()
    assert "Struck or banned" in on_screen(rig)
    assert not any("ADA" in path.read_text() for path in tmp_path.rglob("*.json"))
