"""The round for practice."""

from dataclasses import astuple

import pytest

from scenes.stage.routes import ToLobby, ToTeachUs
from scenes.stage.scene import Pop, Push
from scenes.table.modes.teach_us import TeachUs
from scenes.table.scene import Table
from tests.scenes.phones.test_party import NAMES, join, tap
from tests.scenes.playing import mode
from tools.phone import LOOPBACK


@pytest.mark.pads
@pytest.mark.parametrize(
    ("people", "choice", "seconds"), [(1, 0, 1), (2, -1, 1), (5, 0, 9), (5, None, 0), (0, -1, 1)]
)
def test_any_votes_meet_every_lesson_in_time_and_leave_no_trace(
    start, tmp_path, people, choice, seconds
):
    rig = start()
    room = rig.context.room
    for number in range(people):
        rig.plug()
        room.enter(f"pad{number + 1}")
    rig.wait(1, dt=1)

    def traces():
        rig.context.store.flush()
        files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
        return files, [astuple(each) for each in room.players], room.match_id, room.seats

    before, lesson = traces(), TeachUs(rig.context)
    table, flow, taught, took = Table(lesson), lesson.flow, [], 0
    while not isinstance(table.update(0.1), Pop):
        took += 0.1
        assert {button.key for button in lesson.shortcuts()} <= {"hint"}
        taught.append(lesson.caption().sentences[0].key)
        if choice is not None and flow.choices and flow.waited >= seconds:
            flow.choose(flow.seen.player, flow.choices[choice], device=flow.voters[0].device)
    lessons = [key.removeprefix("teach.") for key in dict.fromkeys(taught)]
    assert lessons == ["goal", "stop", "guess", "armed", "ace", "busted"]
    assert took < 85 and flow.is_over
    assert traces() == before


def test_it_returns_to_the_same_lobby(start):
    rig = start()
    rig.stage.go(Push(ToLobby("keyboard")))
    lobby = rig.scene
    rig.stage.go(Push(ToTeachUs()))
    assert rig.name == "TeachUs"
    rig.until(lambda: rig.scene is lobby, seconds=90, dt=0.5)


@pytest.mark.parametrize("people", [8, 9])
def test_the_lobbys_teams_stay_together(start, people):
    rig = start("party", config=LOOPBACK)
    phones = [join(rig, name) for name in NAMES[:people]]
    tap(rig, phones[0], "Swap team")
    shown = rig.scene.lineup.team_seats
    tap(rig, phones[0], "Teach us")
    sides = mode(rig).match.seats
    for number, team in enumerate(shown):
        assert set(team.members) <= set(sides[number % 2].members)


def test_a_phone_has_the_lesson_with_its_buttons_and_can_leave(start):
    rig = start("party", config=LOOPBACK)
    phones = [join(rig, name) for name in NAMES[:2]]
    tap(rig, phones[0], "Teach us")
    flow = mode(rig).flow
    rig.until(lambda: flow.choices, dt=0.5)
    assert rig.scene.phone_view(flow.voters[0].device, True).news[0].key == "teach.stop"
    tap(rig, phones[1], "Skip")
    assert rig.name == "Lobby"
