"""Whole evenings, on phones and pads."""

import pytest

from game.rules import Rules
from scenes.results.evening import TIME_TO_PICK, Page
from scenes.stage.routes import ToHome, ToResults
from scenes.stage.scene import Reset
from tests.scenes.phones.test_party import NAMES, hang_up, join, press, scan, tap, until
from tests.scenes.playing import choose, mode, on_screen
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


def phone_party(start, count):
    rig = start("party", config=CONFIG)
    phones = {name: join(rig, name, look) for look, name in enumerate(NAMES[:count])}
    for phone in phones.values():
        tap(rig, phone, "Ready")
    at(rig, Page.SEATS)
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
    at(rig, Page.SEATS)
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
