import pytest

from tests.scenes.playing import choose, mode, on_screen, play_to_results, ready, steer_to
from tools.rig import DOWN, EAST, LEFT, RIGHT, SOUTH, UP

WAYS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}


def seats(rig):
    return [(seat.name, seat.device) for seat in rig.scene.lineup.seats]


def pick(rig, device, key, press):
    steer_to(rig, key, press, rig.scene.cursors[device], lambda: rig.scene.buttons_for(device))


def dealt(rig):
    rig.until(lambda: rig.name == "Live", seconds=4)
    return mode(rig).match.seats


def test_two_presses_start_the_default_game_on_one_keyboard(start):
    rig = start()
    rig.press("space", "space")
    assert [(seat.bot, seat.device) for seat in dealt(rig)] == [(None, "keyboard")] * 4


def test_a_newcomers_press_stops_the_countdown(start):
    rig = start()
    rig.press("space", "space")
    rig.wait(2.5)
    rig.press("q")
    rig.wait(5)
    assert rig.name == "Lobby"
    rig.press("q")
    assert [seat.device for seat in dealt(rig)] == ["keyboard", "keys1"]


def test_a_number_of_seats_that_was_asked_for_is_kept_and_shared_out(start):
    rig = start("--players", "6", "--bots", "1")
    rig.press("space", "q", "space", "q")
    assert [seat.device for seat in dealt(rig)] == [
        "keyboard",
        "keys1",
        "keyboard",
        "keys1",
        "keyboard",
        None,
    ]


def test_someone_alone_gets_a_bot(start):
    rig = start("--players", "2")
    rig.press("space")
    rig.click(rig.button("remove 1"))
    rig.press("space")
    assert [bool(seat.bot) for seat in dealt(rig)] == [False, True]


def test_adding_reordering_restyling_and_removing(start):
    rig = start("--players", "2")
    rig.press("space")
    for key in ("friend", "bot", "look 3", "earlier 2", "remove 1", "look 0"):
        rig.click(rig.button(key))
    assert seats(rig) == [("Star", "keyboard"), ("Moon", "keyboard"), ("Shark", None)]


def test_leaving_frees_the_seat_and_the_last_to_leave_closes_the_lobby(start):
    rig = start()
    rig.press("space", "q", "q", "e", "e")
    assert seats(rig) == [("Bolt", "keyboard")]
    rig.press("escape")
    assert rig.name == "Menu"


def test_a_full_table_gives_a_newcomer_a_bots_seat(start):
    rig = start("--players", "12", "--bots", "11")
    rig.press("space", "q")
    assert len(seats(rig)) == 12 and seats(rig)[-1][1] == "keys1"


@pytest.mark.parametrize(
    ("typed", "name", "note"),
    [
        ("Zoë Ωж", "Zoë Ωж", None),
        ("{0} %s ../", "{0} %s ../", None),
        ("A中b", "Ab", "cannot draw"),
        ("A\u200b\0", "A", "cannot draw"),
        ("abcdefghijklmnop", "abcdefghijkl", "room for 12"),
    ],
)
def test_typed_names(start, monkeypatch, typed, name, note):
    rig = start()
    rig.press("space")
    rig.click(rig.button("name 0"))
    notes = []
    for character in typed:
        rig.type(character)
        notes += on_screen(rig, monkeypatch)
    rig.press("enter")
    assert seats(rig)[0][0] == name
    assert note is None or any(note in text for text in notes)


@pytest.mark.parametrize(
    ("typed", "note"), [("star", "already has that name"), ("", "at least one letter")]
)
def test_a_taken_or_empty_name_is_refused(start, monkeypatch, typed, note):
    rig = start()
    rig.press("space")
    rig.click(rig.button("name 0"))
    rig.press("backspace")
    rig.type(typed)
    rig.press("enter")
    assert rig.name == "Naming" and any(note in text for text in on_screen(rig, monkeypatch))


def test_a_name_can_be_touched_in(start):
    rig = start()
    rig.touch(rig.button("friends"))
    for key in ("name 0", "J", "O", "done"):
        rig.touch(rig.button(key))
    assert seats(rig)[0] == ("Jo", "pointer")


@pytest.mark.pads
def test_two_pads_spell_their_names_at_the_same_time(start):
    rig = start()
    pads = rig.plug(), rig.plug()
    for button in (SOUTH, DOWN, SOUTH, EAST, UP):
        for pad in pads:
            pad.press(button)
    pads[1].press(UP, RIGHT, UP)
    for pad in pads:
        pad.press(SOUTH)
    assert seats(rig) == [("A", "pad1"), ("Ba", "pad2")]


def test_the_line_up_is_remembered_until_the_yaml_says_otherwise(start, tmp_path):
    rig = start()
    rig.press("space", "q", "u")
    rig.click(rig.button("jokers"))
    rig.click(rig.button("look 1"))
    rig.press("space", "q", "u")
    names = [seat.name for seat in dealt(rig)]

    rig = start()
    choose(rig, "friends")
    assert [name for name, _ in seats(rig)] == names and rig.context.settings.jokers

    (tmp_path / "settings.yaml").write_text("players: 5\njokers: false\n")
    rig = start()
    choose(rig, "friends")
    rig.press("space")
    assert len(dealt(rig)) == 5 and not mode(rig).match.record.rules.jokers


def test_house_rules_reach_the_table(start):
    rig = start()
    rig.press("space")
    rig.click(rig.button("rules"))
    choose(rig, "rounds", "decks", "decks", "ranking", "hearts", "back")
    rig.press("space")
    dealt(rig)
    match = mode(rig).match
    rules = match.record.rules
    assert (match.notes.rounds, rules.decks, rules.ranking, rules.influences.hearts) == (
        3,
        2,
        "most_cards",
        "gift",
    )


@pytest.mark.pads
def test_two_pads_a_keyboard_and_six_people_are_playing_within_20_seconds(start):
    """Each person presses once a second, and the three devices work at the same time."""
    rig = start()
    first, second = rig.plug(), rig.plug()
    # Take a seat, step to "Add a friend" and press it, step back to the seat, and be ready.
    for key, button in (
        ("space", SOUTH),
        ("right", RIGHT),
        ("space", SOUTH),
        ("escape", EAST),
        ("space", SOUTH),
    ):
        rig.press(key)
        first.press(button)
        second.press(button)
        rig.wait(1)
    assert (
        sorted(seat.device for seat in dealt(rig)) == ["keyboard"] * 2 + ["pad1"] * 2 + ["pad2"] * 2
    )
    assert rig.context.time < 20


@pytest.mark.pads
def test_eight_pads_and_a_keyboard_finish_a_twelve_seat_match_with_a_pad_replugged(
    start, monkeypatch
):
    rig = start("--speed", "100", "--seed", "9", "--jokers", config="rounds: 3")
    pads = {f"pad{number}": rig.plug() for number in range(1, 9)}
    rig.press("space")
    for pad in pads.values():
        pad.press(SOUTH)
    pick(rig, "pad8", "friend", lambda way: pads["pad8"].press(WAYS[way]))
    pads["pad8"].press(SOUTH, SOUTH, DOWN)
    pick(rig, "pad8", "bot", lambda way: pads["pad8"].press(WAYS[way]))
    pads["pad8"].press(SOUTH, 6)
    for pad in pads.values():
        pad.press(6)
    rig.press("space")
    assert len(dealt(rig)) == 12
    match, replugged = mode(rig).match, []

    def press(button, key):
        def for_seat(seat):
            if seat.device == "pad3" and match.state.row and not replugged:
                state = match.state
                pads["pad3"].unplug()
                rig.wait(2)
                assert any(
                    text.startswith(f"{seat.name}'s controller")
                    for text in on_screen(rig, monkeypatch)
                )
                pads["pad3"].replug()
                assert ready(rig) and match.state == state
                replugged.append(seat)
            rig.press(key) if seat.device == "keyboard" else pads[seat.device].press(button)

        return for_seat

    for round_ in (1, 2, 3):
        play_to_results(rig, press(SOUTH, "space"), press(EAST, "enter"))
        assert (match.notes.round, match.over) == (round_, round_ == 3)
        if not match.over:
            pads["pad5"].press(SOUTH)
    assert replugged and len(rig.context.store.games()) == 3


def test_a_click_on_the_menu_and_then_the_keyboard_is_one_person(start):
    rig = start()
    rig.click(rig.button("friends"))
    rig.press("space")
    assert [seat.device for seat in dealt(rig)] == ["keyboard"] * 4


def test_free_seats_go_in_one_press(start):
    rig = start("--players", "7")
    rig.press("space", "q")
    rig.click(rig.button("clear"))
    assert seats(rig) == [("Bolt", "keyboard"), ("Star", "keys1")]
