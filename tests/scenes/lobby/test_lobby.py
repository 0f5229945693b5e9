import pytest

from scenes.stage.routes import ToHome, ToLobby
from scenes.stage.scene import Reset
from tests.scenes.playing import choose, mode, on_screen, play_to_results, ready
from tools.rig import EAST, RIGHT, SOUTH, START, UP


def seats(rig):
    return [(seat.name, seat.device) for seat in rig.scene.lineup.players]


def use_tools(rig, look, *tools):
    """Clicks a seat, and then these tools of it."""
    rig.click(rig.button(f"seat {look}"))
    for tool in tools:
        rig.click(next(b.box.center for b in rig.scene.buttons() if b.key.startswith(f"{tool} ")))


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
    use_tools(rig, 1, "remove")
    rig.press("space")
    assert [bool(seat.bot) for seat in dealt(rig)] == [False, True]


def test_adding_reordering_restyling_and_removing(start):
    rig = start("--players", "2")
    rig.press("space")
    rig.click(rig.button("friend"))
    rig.click(rig.button("bot"))
    use_tools(rig, 3, "look")
    use_tools(rig, 2, "earlier")
    use_tools(rig, 1, "remove")
    use_tools(rig, 0, "look")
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
        ("A中ש\u0915", "A中ש\u0915", None),
        ("A\ue000b", "Ab", "cannot draw"),
        ("A\u200b\0", "A", None),
        ("abcdefghijklmnop", "abcdefghijkl", "room for 12"),
    ],
)
def test_typed_names(start, typed, name, note):
    rig = start()
    rig.press("space")
    use_tools(rig, 0, "name")
    notes = []
    for character in typed:
        rig.type(character)
        notes += on_screen(rig)
    rig.press("enter")
    assert seats(rig)[0][0] == name
    assert note is None or any(note in text for text in notes)


@pytest.mark.parametrize(
    ("typed", "note"), [("star", "already has that name"), ("", "at least one letter")]
)
def test_a_taken_or_empty_name_is_refused(start, typed, note):
    rig = start()
    rig.press("space")
    use_tools(rig, 0, "name")
    rig.press("backspace")
    rig.type(typed)
    rig.press("enter")
    assert rig.name == "Naming" and any(note in text for text in on_screen(rig))


def test_a_name_can_be_touched_in(start):
    rig = start()
    rig.touch(rig.button("friends"))
    for key in ("seat 0", "name 0", "J", "O", "done"):
        rig.touch(rig.button(key))
    assert seats(rig)[0] == ("Jo", "pointer")


@pytest.mark.pads
def test_two_pads_spell_their_names_at_the_same_time(start):
    rig = start()
    pads = rig.plug(), rig.plug()
    for button in (SOUTH, UP, SOUTH, EAST, UP):
        for pad in pads:
            pad.press(button)
    pads[1].press(UP, RIGHT, UP)
    for pad in pads:
        pad.press(SOUTH)
    assert seats(rig) == [("A", "pad1"), ("Ba", "pad2")]


def test_the_line_up_is_remembered_until_the_yaml_says_otherwise(start, tmp_path):
    rig = start()
    rig.press("space", "q", "u")
    rig.click(rig.button("rules"))
    choose(rig, "jokers", "back")
    use_tools(rig, 1, "look", "done")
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
    # Take a seat, step to "Add a friend" and press it, and be ready.
    for key, button in (
        ("space", SOUTH),
        ("right", RIGHT),
        ("space", SOUTH),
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
@pytest.mark.slow
def test_eight_pads_and_a_keyboard_finish_a_twelve_seat_match_with_a_pad_replugged(start):
    rig = start("--speed", "100", "--seed", "9", "--jokers", config="rounds: 3\nteams: off")
    pads = {f"pad{number}": rig.plug() for number in range(1, 9)}
    rig.press("space")
    for pad in pads.values():
        pad.press(SOUTH)
    pads["pad8"].press(RIGHT, SOUTH, RIGHT, RIGHT, SOUTH)  # two friends
    pads["pad8"].press(RIGHT, RIGHT, RIGHT, RIGHT, SOUTH)  # and a bot
    for pad in pads.values():
        pad.press(START)
    rig.press("space")
    assert len(dealt(rig)) == 12
    match, replugged = mode(rig).match, []

    def press(button, key):
        def for_seat(seat):
            if seat.device == "pad3" and match.state.row and not replugged:
                state = match.state
                pads["pad3"].unplug()
                rig.wait(2)
                assert any(text.startswith(f"{seat.name}'s controller") for text in on_screen(rig))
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
    rig.context.store.flush()
    assert replugged and len(list(rig.context.store.folder.places.games.iterdir())) == 3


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


@pytest.mark.pads
def test_six_people_on_three_pads_are_playing_within_20_seconds(start):
    """From the main menu, with one press a second among all three pads."""
    rig = start()
    pads = [rig.plug() for _ in range(3)]
    presses = [(pad, SOUTH) for pad in pads]  # the first opens the lobby
    presses += [(pad, button) for pad in pads for button in (RIGHT, SOUTH, SOUTH)]
    for pad, button in presses:
        pad.press(button)
        rig.wait(1)
    assert sorted(seat.device for seat in dealt(rig)) == sorted(["pad1", "pad2", "pad3"] * 2)
    assert rig.context.time < 20


@pytest.mark.pads
def test_right_goes_along_the_line_for_every_pad(start):
    rig = start()
    pads = [rig.plug() for _ in range(3)]
    for button in (SOUTH, RIGHT):
        for pad in pads:
            pad.press(button)
    assert [rig.scene.steering.cursors[f"pad{n}"].key for n in (1, 2, 3)] == ["friend"] * 3


@pytest.mark.parametrize("steps", [(), ("right",), ("left",), ("down",), ("up",), ("left", "up")])
def test_a_seat_says_that_space_is_ready_only_when_it_is(start, steps):
    rig = start()
    rig.press("space", *steps)
    promised = any("SPACE when ready" in text for text in on_screen(rig))
    lineup = rig.scene.lineup
    rig.press("space")
    assert promised == ("keyboard" in lineup.ready)


def test_tools_show_only_on_the_seat_whose_owner_asks(start):
    rig = start("--players", "12")
    rig.press("space", "q")
    assert len(rig.scene.buttons()) == 12 + 2 + 2 + 5 and "Aa" not in on_screen(rig)
    rig.press("w")
    assert "Aa" in on_screen(rig) and list(rig.scene.steering.tools) == ["keys1"]
    rig.press("e")
    assert "Aa" not in on_screen(rig) and "keys1" in rig.scene.lineup.devices


def test_leaving_the_lobby_forgets_no_name_and_any_device_can_pick_one(start):
    rig = start()
    rig.press("space")
    for name in ("Zoë", "Max", "Ada"):
        rig.press("up", "space")
        rig.type(name)
        rig.press("enter")
    rig.press("escape")
    assert rig.name == "Menu"

    rig = start()
    choose(rig, "friends")
    assert seats(rig)[0] == ("Ada", "keyboard")
    rig.press("q", "w", "q", "s", "q")  # join, tools, name, past Max, pick
    rig.click(rig.button("friend"))
    use_tools(rig, 2, "name")
    assert [b.label for b in rig.scene.buttons() if b.key.startswith("used")] == ["Max"]
    rig.click(rig.button("used Max"))
    assert [name for name, _ in seats(rig)[:3]] == ["Ada", "Zoë", "Max"]


@pytest.mark.parametrize(
    ("players", "clicks", "decks"), [(4, 1, 1), (5, 0, 2), (5, 1, 1), (12, 1, 2), (12, 2, 3)]
)
def test_a_quick_game_has_a_deck_fewer_from_five_seats_up(start, players, clicks, decks):
    rig = start("--players", str(players), config="teams: off")
    rig.press("space")
    rig.click(rig.button("rules"))
    choose(rig, *["length"] * clicks, "back")
    rig.press("space")
    dealt(rig)
    assert mode(rig).match.record.rules.decks_for(players) == decks


def test_the_bot_that_kept_someone_company_goes_when_a_friend_comes(start):
    rig = start("--players", "2")
    rig.press("space")
    use_tools(rig, 1, "remove")
    rig.press("space", "q", "q")
    assert [seat.device for seat in dealt(rig)] == ["keyboard", "keys1"]


def test_the_keyboard_works_the_options_without_taking_a_seat(start):
    rig = start()
    rig.press("q", "down", "space")
    assert rig.context.settings.evening == 3 and rig.scene.lineup.devices == ["keys1"]


def test_a_lobby_opened_by_mouse_does_not_offer_the_ready_key_for_joining(start):
    rig = start()
    rig.click(rig.button("friends"))
    assert rig.name == "Lobby"
    offers = [text for text in on_screen(rig) if "join" in text.lower()]
    assert offers and not any("SPACE" in text for text in offers)


def test_the_lobby_and_the_quick_game_each_keep_their_own_seats(start):
    def quick_game(rig):
        rig.stage.go(Reset(ToHome()))
        choose(rig, "bots")
        return len(mode(rig).match.seats)

    rig = start()
    choose(rig, "rivals", "players")
    assert quick_game(rig) == 4
    rig.stage.go(Reset(ToLobby("keyboard")))
    assert len(rig.scene.lineup.players) == 4
    rig.press("q", "q", "space")
    rig.until(lambda: rig.name == "Live")
    assert len(mode(rig).match.seats) == 2
    assert quick_game(rig) == 4
    rig = start()
    assert quick_game(rig) == 4
    rig.stage.go(Reset(ToLobby("keyboard")))
    assert len(rig.scene.lineup.players) == 2


def test_removing_somebody_else_takes_a_second_press_and_mashing_does_nothing(start):
    rig = start()
    rig.press("space", "q", "a", "q", "q", "q", "q", "q", "e")
    assert seats(rig) == [("Bolt", "keyboard"), ("Star", "keys1")]
    rig.press("a", "w", "w", "q")
    assert len(seats(rig)) == 2 and "Sure? Press again" in on_screen(rig)
    rig.press("q")
    assert seats(rig) == [("Star", "keys1")]


def test_a_device_that_backs_out_comes_back_under_its_name(start):
    rig = start()
    rig.press("space", "q")
    rig.context.room.rename(rig.scene.lineup.own("keys1"), "Max")
    rig.press("e", "u", "q")
    assert ("Max", "keys1") in seats(rig) and len(seats(rig)) == 3


@pytest.mark.parametrize("size", ["1280x720", "1024x768", "720x1280"])
@pytest.mark.parametrize("teams", ["auto", "off"])
def test_picking_a_name_hides_nobody_elses(start, size, teams):
    rig = start("--players", "12", "--size", size, config=f"teams: {teams}")
    rig.press("space", "q", "w", "q")
    tools, lineup = rig.scene.steering.tools["keys1"], rig.scene.lineup
    others = {player.name for player in lineup.players if player is not tools.player}
    assert tools.entry and others < set(on_screen(rig))
    places, style = rig.scene.steering.layout.places.values(), rig.context.style
    for place in places:
        names = [other.name for other in places if other is not place]
        assert place.entry(style).collidelist(names) < 0


def test_speech_says_who_would_play(start):
    rig = start("--players", "2")
    rig.press("space")
    assert {"Players: 2", "Bolt", "Star"} < set(rig.scene.read().text)
    rig.press("right", "right", "space")
    assert {"Players: 3", "Moon"} < set(rig.scene.read().text)


def test_a_friend_who_has_just_been_named_is_not_a_free_seat(start):
    rig = start()
    rig.press("space", "right", "up", "space")
    rig.type("Ben")
    rig.press("enter")
    rig.click(rig.button("clear"))
    assert [name for name, _ in seats(rig)] == ["Bolt", "Ben"]


def test_a_device_that_is_pressed_late_gets_its_owners_seat_back(start):
    rig = start()
    rig.press("space", "q", "space", "q")
    dealt(rig)
    rig = start()
    rig.stage.go(Reset(ToLobby("keys1")))
    rig.press("q")
    assert [seat.device for seat in dealt(rig)] == ["keys1", "keys1"]
    rig.press("space")
    match = mode(rig).match
    assert [seat.device for seat in match.seats] == ["keyboard", "keys1"]
    assert len(rig.context.room.people) == 2 and not match.notes.waiting
