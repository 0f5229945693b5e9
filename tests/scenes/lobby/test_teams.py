"""Teams, from the lobby to the pause menu."""

from game.room.room import AWAY_SECONDS
from scenes.stage.routes import ToLobby, ToUnplugged
from scenes.stage.scene import Push
from tests.scenes.lobby.test_lobby import dealt, use_tools
from tests.scenes.phones.test_party import NAMES, hang_up, join, party, scan, tap, until
from tests.scenes.playing import choose, mode, on_screen
from tools.phone import LOOPBACK


def teams(seats):
    return [[member.name for member in seat.members] for seat in seats]


def test_twelve_are_offered_three_teams_and_one_press_undoes_it(start):
    rig = start("--players", "12")
    rig.press("space")
    assert {"3 teams: 4 min", "Or each for themselves: 10 min"} <= set(on_screen(rig))
    rig.press("down", "space")
    assert {"No teams: 10 min", "Or 3 teams: 4 min"} <= set(on_screen(rig))
    rig.click(rig.button("evening"))
    assert "An evening: about 32 min" in on_screen(rig)
    rig.context.preferences.choose(evening=0)
    rig.press("up", "space")
    assert teams(dealt(rig)) == [[]] * 12


def test_the_teams_stay_as_they_were_over_a_visit_to_the_menu(start):
    rig = start("--players", "8")
    rig.press("space")
    lineup = rig.scene.lineup
    lineup.sides.swap(lineup.players[3])
    rig.wait(0.5)
    before = teams(lineup.team_seats)
    rig.click(rig.button("back"))
    rig.until(lambda: rig.name == "Menu")
    rig.stage.go(Push(ToLobby("keyboard")))
    rig.wait(0.5)
    assert teams(rig.scene.lineup.team_seats) == before


def test_a_crowd_has_a_button_each_and_plays_in_the_teams_that_were_shown(start):
    rig = start("--players", "12", config="teams: off")
    rig.press("space")
    for _ in range(12):
        rig.click(rig.button("friend"))
    keys = [button.key for button in rig.scene.buttons()]
    assert len(set(keys)) == len(keys) and not {"friend", "bot", "teams"} & set(keys)
    lineup = rig.scene.lineup
    last = lineup.players[-1]
    before = lineup.team_of(last).name
    use_tools(rig, 23, "swap", "hint", "done")
    assert lineup.team_of(last).name != before and last.wants_hints
    shown = teams(lineup.team_seats)
    assert f"Team Gold: {', '.join(shown[0])}" in rig.scene.read().text
    rig.press("space")
    assert teams(dealt(rig)) == shown and list(map(len, shown)) == [6] * 4


def test_a_phone_swaps_its_team_and_asks_for_hints(start):
    rig = start("party", config=LOOPBACK + "teams: 2")
    ada, *_ = [join(rig, name) for name in NAMES[:4]]
    note = until(rig, lambda: ada.view["note"])
    tap(rig, ada, "Swap team")
    until(rig, lambda: ada.view["note"] != note)
    assert {note, ada.view["note"]} == {"Your team: Team Gold", "Your team: Team Blue"}
    tap(rig, ada, "Hints: on request")
    assert [player.name for player in rig.context.room.people if player.wants_hints] == ["Ada"]


def test_members_come_go_and_change_phones_during_a_match(start):
    rig, phones = party(start, 3, config="teams: 2")
    match = mode(rig).match
    join(rig, "Late")
    until(rig, lambda: list(map(len, teams(match.seats))) == [2, 2])

    hang_up(rig, phones[0])
    rig.context.room.notice(set(rig.context.phones.lines), AWAY_SECONDS)
    spare = scan(rig)
    tap(rig, spare, "Play as Ada")
    (ada,) = [each for seat in match.seats for each in seat.members if each.name == "Ada"]
    assert ada.device in rig.context.phones.lines

    for name in teams(match.seats)[0]:
        rig.press("escape")
        assert f"Remove {name} from the party" in on_screen(rig)
        choose(rig, "remove")
    assert match.seats[0].bot and len(match.seats[1].members) == 2
    rig.press("escape")
    choose(rig, "join")
    assert match.seats[1].members[-1].device == "keyboard" and rig.name == "Live"


def test_an_unplugged_member_moves_to_the_device_that_answers(start):
    rig = start("--players", "3", config="teams: 2")
    rig.press("space", "q", "u", "space", "q", "u")
    lost, *others = dealt(rig)[1].members
    match = mode(rig).match
    rig.stage.go(Push(ToUnplugged(match, 2)))
    assert any(lost.name in text for text in on_screen(rig))
    rig.scene._give("keys3")
    assert match.seats[1].members == (lost._replace(device="keys3"), *others)


def test_the_character_that_stands_for_a_team_is_one_of_its_members(start):
    rig = start("--players", "12")
    rig.press("space")
    seats = rig.scene.lineup.team_seats
    assert seats and all(seat.look in [each.look for each in seat.members] for seat in seats)


def test_a_team_game_does_not_change_who_plays_alone_afterwards(start):
    rig = start("--players", "8")
    rig.press("space")
    order = [player.name for player in rig.context.room.people]
    rig.scene.lineup.sides.swap(rig.context.room.people[0])
    rig.press("space")
    assert teams(dealt(rig))[0][0] != order[0]
    assert [player.name for player in rig.context.room.people] == order
    assert rig.context.player.name == order[0]
