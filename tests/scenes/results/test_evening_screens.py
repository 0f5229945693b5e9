"""Whole evenings, on phones and pads."""

import pytest

from game.room.room import AWAY_SECONDS
from game.rules import Move, Rules
from scenes.results.evening import TIME_TO_PICK, Page
from scenes.stage.routes import ToHome, ToLobby, ToResults
from scenes.stage.scene import Reset
from tests.scenes.phones.test_party import NAMES, hang_up, join, press, scan, tap, until
from tests.scenes.playing import choose, mode, on_screen
from tests.scenes.speech.listening import fake_voice, hear_out
from tools.gallery import played_out
from tools.phone import LOOPBACK
from tools.rig import SOUTH

CONFIG = LOOPBACK + "evening: 3\n"


def at(rig, page):
    rig.until(lambda: getattr(rig.scene, "page", None) is page, dt=0.5)
    rig.wait(1, dt=1)


def finish_game(rig):
    rig.until(lambda: rig.name == "Live", dt=1)
    match = played_out(mode(rig).match)
    rig.stage.go(Reset(ToResults(match)))
    rig.until(lambda: rig.name in ("BetweenGames", "Podium"), dt=1)
    return match


def phone_party(start, count, config=""):
    rig = start("party", "--seed", "3", config=CONFIG + config)
    phones = {name: join(rig, name, look) for look, name in enumerate(NAMES[:count])}
    for phone in phones.values():
        tap(rig, phone, "Ready")
    rig.until(lambda: rig.name == "Live", dt=0.5)
    return rig, phones


def picking(rig, phones):
    tap(rig, next(iter(phones.values())), "Next game", dt=0.1)
    return until(rig, lambda: [name for name, phone in phones.items() if phone.view["moves"]])


@pytest.mark.slow
def test_eight_phones_play_an_evening_to_its_titles(start):
    rig, phones = phone_party(start, 8)
    matches = []
    for _ in range(2):
        matches.append(finish_game(rig))
        until(rig, lambda: len(phones["Ada"].view["standings"]) == 8, dt=0.1)
        last = phones["Ada"].view["standings"][-1]["name"]
        assert picking(rig, phones) == [last]
        _, twist = phones[last].view["moves"]
        press(rig, phones[last], twist["key"])
        assert set(NAMES[:8]) < set(on_screen(rig)) and twist["label"] in " ".join(on_screen(rig))
    matches.append(finish_game(rig))
    assert matches[0].record.rules == rig.context.settings.rules
    assert len({match.record.rules for match in matches}) == 3
    assert len({frozenset(m.name for m in match.seats[0].members) for match in matches}) == 3
    until(rig, lambda: phones["Bo"].button("Another evening"), dt=0.5)
    lines = phones["Bo"].view["standings"]
    assert [line["place"] for line in lines].count(1) == 1
    assert all(len(line["figures"]) == 2 for line in lines)
    assert f"{lines[0]['name']} is the champion!" in rig.scene.read().text
    rig.frame()
    assert not rig.context.evening.now.is_on


def test_nobody_who_is_absent_or_idle_holds_up_the_twist(start):
    rig, phones = phone_party(start, 3)
    finish_game(rig)
    (last,) = picking(rig, phones)
    hang_up(rig, phones.pop(last))
    rig.wait(4, dt=1)
    until(rig, lambda: sum(bool(phone.view["moves"]) for phone in phones.values()) == 1)
    rig.wait(TIME_TO_PICK, dt=5)
    until(rig, lambda: all(phone.view["moves"] for phone in phones.values()))
    join(rig, "Late", look=7)
    press(rig, phones[min(phones)], phones[min(phones)].view["moves"][0]["key"])
    rig.until(lambda: rig.name == "Live", dt=1)
    assert {seat.name for seat in mode(rig).match.seats} == {*phones, "Late"}


def test_a_phone_continues_after_a_restart_between_games_and_in_one(start):
    rig, phones = phone_party(start, 2)
    finish_game(rig)
    tokens = {name: phone.token for name, phone in phones.items()}

    def restart():
        rig = start("party", config=CONFIG)
        phones = {name: scan(rig, token) for name, token in tokens.items()}
        tap(rig, phones["Ada"], "Continue the last game")
        return rig, phones

    rig, phones = restart()
    (last,) = picking(rig, phones)
    press(rig, phones[last], phones[last].view["moves"][0]["key"])
    tap(rig, phones[last], "Start")
    rig.until(lambda: rig.name == "Live" and mode(rig).match.record.moves)
    match_id = mode(rig).match.notes.id
    rig, phones = restart()
    assert finish_game(rig).notes.id == match_id
    at(rig, Page.TABLE)
    assert "After game 2 of 3" in on_screen(rig)


@pytest.mark.pads
def test_only_the_last_ones_pad_picks_and_the_host_ends_it_early(start):
    rig = start(config="evening: 5\njokers: false")
    pads = [rig.plug(), rig.plug()]
    for pad in (pads[0], *pads):
        pad.press(SOUTH)
    for pad in pads:
        if f"pad{pads.index(pad) + 1}" not in rig.scene.lineup.ready:
            pad.press(SOUTH)
    assert finish_game(rig).record.rules == Rules()
    rig.stage.go(Reset(ToHome()))
    assert "The evening: game 2 of 5" in on_screen(rig)
    choose(rig, "continue")
    at(rig, Page.TABLE)
    pads[0].press(SOUTH)
    at(rig, Page.TWIST)
    last = rig.context.room.named(rig.context.evening.now.standings()[-1].name)
    other, own = pads if last.device == "pad2" else pads[::-1]
    other.press(SOUTH)
    assert rig.scene.page is Page.TWIST
    own.press(SOUTH)
    finish_game(rig)
    at(rig, Page.TABLE)
    choose(rig, "end", "yes")
    rig.until(lambda: rig.name == "Podium")
    assert len(rig.context.evening.now.games) == 2


def test_a_flat_battery_costs_no_points_between_games(start):
    rig, phones = phone_party(start, 3)
    finish_game(rig)
    at(rig, Page.TABLE)
    points = {each.name: each.points for each in rig.context.evening.now.standings()}
    hang_up(rig, phones["Bo"])
    rig.wait(4, dt=1)
    spare = scan(rig)
    spare.send(do="join", name="bo", look=8)
    until(rig, lambda: "phone is away" in (spare.view["note"] or ""))
    rig.wait(AWAY_SECONDS, dt=5)
    assert until(rig, lambda: [each["label"] for each in spare.view["actions"]]) == ["Play as Bo"]
    tap(rig, spare, "Play as Bo")
    (own,) = until(rig, lambda: [line for line in spare.view["standings"] if line["is_own"]])
    assert (own["name"], own["figures"]) == ("Bo", [f"Points: {points['Bo']}"])
    assert len(rig.context.room.people) == 3


def test_a_party_of_phones_changes_a_rule_and_ends_the_evening(start):
    rig, phones = phone_party(start, 2)
    ada, bo = phones.values()
    finish_game(rig)
    tap(rig, ada, "Change players or rules", dt=0.1)
    assert rig.name == "Lobby" and "The evening: game 2 of 3" in on_screen(rig)
    for label in ("House rules", "Jokers: Off", "Back", "Ready"):
        tap(rig, ada, label)
    tap(rig, bo, "Ready")
    at(rig, Page.TABLE)
    assert rig.context.settings.jokers
    tap(rig, bo, "End the evening")
    tap(rig, bo, "Cancel")
    until(rig, lambda: bo.button("Next game"))
    tap(rig, bo, "End the evening")
    until(rig, lambda: bo.view["title"] == "End the evening now?")
    assert not rig.context.evening.now.is_over and ada.button("Next game")
    tap(rig, bo, "End the evening")
    rig.until(lambda: rig.name == "Podium")


def test_phones_come_back_on_for_a_continued_team_game(start):
    rig, phones = phone_party(start, 7)
    rig.until(lambda: rig.name == "Live" and mode(rig).flow.choices, dt=1)
    seats = mode(rig).match.seats
    rig = start(config=CONFIG)
    choose(rig, "continue")
    until(rig, lambda: rig.name == "Live" and rig.context.phones.is_on, dt=0.1)
    assert mode(rig).match.seats == seats
    phones = [scan(rig, phone.token) for phone in phones.values()]
    until(rig, lambda: sum(bool(phone.view["moves"]) for phone in phones) >= 3, dt=0.1)


def test_a_teams_turn_can_be_followed_by_ear(start, monkeypatch):
    voice = fake_voice(monkeypatch)
    rig, phones = phone_party(start, 8, config="speech: true\n")
    rig.until(lambda: rig.name == "Live" and mode(rig).flow.choices, dt=0.5)
    hear_out(rig)
    team = mode(rig).match.seats[mode(rig).flow.seen.player - 1]
    story = voice.heard()
    assert "Game 1 of 3" in story and f"{team.name}: {team.members[0].name}" in story
    rebel, *others = (member.name for member in team.members)
    tap(rig, phones[rebel], "The last card")
    rig.wait(1)
    assert f"{rebel}: LAST CARD." in voice.heard()
    for name in others:
        tap(rig, phones[name], "Draw")
    hear_out(rig)
    story = voice.heard()
    assert f"{team.name} draws" in story and f"{rebel} wanted: LAST CARD." in story


def test_the_lobby_shows_the_teams_that_play_the_evenings_next_game(start):
    def sides(seats):
        return {frozenset(member.name for member in seat.members) for seat in seats}

    rig = start("--players", "8", config="evening: 3")
    rig.press("space", "space")
    first = finish_game(rig)
    rig.stage.go(Reset(ToLobby("keyboard")))
    lineup = rig.scene.lineup
    assert sides(lineup.team_seats) != sides(first.seats)
    lineup.sides.swap(lineup.players[0])
    shown = sides(lineup.team_seats)
    rig.press("space")
    for page in (Page.TABLE, Page.TWIST, Page.SEATS):
        at(rig, page)
        rig.press("space")
    assert sides(mode(rig).match.seats) == shown


@pytest.mark.parametrize("in_a_game", [True, False])
def test_keys_stay_seated_in_an_evening_that_goes_on_after_a_restart(start, in_a_game):
    rig = start(config="evening: 3")
    rig.press("space", "q", "space", "q")
    rig.until(lambda: rig.name == "Live" and mode(rig).flow.choices, dt=1)
    if not in_a_game:
        finish_game(rig)
    rig = start(config="evening: 3")
    choose(rig, "continue")
    if in_a_game:
        finish_game(rig)
    at(rig, Page.TABLE)
    choose(rig, "change")
    assert set(rig.scene.lineup.devices) == {"keyboard", "keys1"}


def test_the_first_game_needs_no_second_start_and_a_joint_leader_is_not_last(start):
    rig = start(config="evening: 3")
    rig.press("space", "q", "space", "q")
    rig.until(lambda: rig.name != "Lobby", dt=0.5)
    rig.until(lambda: rig.name == "Live", seconds=0.5)
    match = mode(rig).match
    mode(rig).flow.skip_opening()
    while not match.over:
        match.play(Move.parse("draw AD"))
    rig.stage.go(Reset(ToResults(match)))
    at(rig, Page.TABLE)
    assert any(text.startswith("Achievement for") for text in on_screen(rig))
    rig.press("space")
    assert any(text.endswith(" picks the twist") for text in on_screen(rig))
    for _ in range(3):
        assert not any("is last" in text or "Achievement" in text for text in on_screen(rig))
        rig.frame(2)
