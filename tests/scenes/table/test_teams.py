"""Teams at the table, on pads and phones."""

from statistics import median
from unittest.mock import patch

import pytest

from game.play import Match, Record
from game.play.party.votes import VOTE_SECONDS
from game.play.record import MatchNotes
from game.play.seats import Member
from game.room import playing
from game.room.room import RELOAD_SECONDS
from game.room.teams import team_seats
from game.rules import Card
from scenes.stage.routes import ToTable
from scenes.stage.scene import Reset
from tests.scenes.phones.test_party import NAMES, hang_up, join, press, tap, until
from tests.scenes.playing import mode, moves_of, on_screen
from tools.bench.party import play
from tools.phone import LOOPBACK
from tools.rig import EAST, LEFT, RIGHT, SOUTH

pytestmark = pytest.mark.pads


def seat_teams(rig, *teams, moves=""):
    """Opens a table with a team for each string of devices. The first is to move."""
    names = iter(NAMES)
    seats = tuple(team_seats([[Member(next(names), 0, d) for d in t.split()] for t in teams]))
    players, notes = tuple(seat.name for seat in seats), MatchNotes("test", seats)
    match = Match(Record(players, moves=moves_of(moves), first=1, seed=1, match=notes))
    match = Match(match.record, rig.context.store.save)
    rig.stage.go(Reset(ToTable(match)))
    rig.wait(0.5, dt=0.5)
    return mode(rig).flow


def on_pads(start, *argv, moves=""):
    rig = start(*argv)
    pads = [rig.plug() for _ in range(5)]
    return rig, pads, seat_teams(rig, "pad1 pad2 pad3", "pad4 pad5", "keyboard", moves=moves)


def test_votes_show_as_they_come_and_then_who_wanted_otherwise(start):
    rig, pads, flow = on_pads(start)
    assert {"Ada", "Bo", "Cy", f"Captain: {flow.voters[0].name}"} <= set(on_screen(rig))
    pads[0].press(EAST)
    assert on_screen(rig).count("LAST CARD") == 2
    assert "Ada: LAST CARD." in rig.scene.read().text
    pads[1].press(SOUTH)
    pads[2].press(SOUTH)
    assert "Ada wanted: LAST CARD" not in on_screen(rig)
    rig.until(lambda: "Ada wanted: LAST CARD" in on_screen(rig), seconds=2)


@pytest.mark.parametrize("speed", ["1", "8"])
def test_a_vote_that_comes_just_too_late_does_not_count_for_the_next_choice(start, speed):
    rig, pads, flow = on_pads(start, "--speed", speed)
    with patch("game.play.match.deal", return_value=Card.parse("2H")):
        pads[0].press(SOUTH)
        pads[1].press(SOUTH)
    rig.wait(1, dt=0.25)
    pads[2].press(EAST)
    rig.until(lambda: flow.choices)
    assert flow.position == 1 and not flow.vote.moves
    rig.wait(0.5, dt=0.5)
    pads[2].press(EAST)
    assert list(flow.vote.moves) == ["Cy"]
    assert rig.until(lambda: flow.position == 2, dt=0.5) == pytest.approx(VOTE_SECONDS, abs=0.5)


def test_each_device_has_its_own_cursor_for_a_gift(start):
    _, pads, flow = on_pads(start, moves="last 2C")
    pads[0].press(RIGHT)
    pads[1].press(SOUTH)
    pads[0].press(SOUTH)
    assert {move.seat for move in flow.vote.moves.values()} == {2, 3}


def test_a_lost_pad_stops_nothing_and_has_its_vote_again_when_it_is_back(start):
    rig, pads, flow = on_pads(start)
    pads[1].unplug()
    pads[2].unplug()
    assert rig.name == "Live" and [each.name for each in flow.voters] == ["Ada"]
    pads[2].replug()
    rig.frame()
    assert len(flow.voters) == 2


def test_each_member_guesses_and_cheers_for_themselves(start):
    _, pads, flow = on_pads(start)
    with patch.object(flow, "cheer") as cheer:
        pads[3].press(LEFT)
        pads[4].press(LEFT, LEFT)
    assert flow.guessing.own_guesses == {"Di": True, "Ed": True}
    cheer.assert_called_once_with(2, boo=False, device="pad5")


def test_a_party_begins_with_the_goal(start):
    rig = start()
    seats = team_seats([[Member("Ada", 0, "keyboard")], [Member("Bo", 1, "pointer")]])
    rig.stage.go(Reset(ToTable(rig.context.new_match(seats, seed=1))))
    rig.wait(0.5, dt=0.25)
    assert "Who starts? Draw a ♦ to stay in." in on_screen(rig)
    rig.press("space")
    rig.until(lambda: mode(rig).choices)
    rig.frame()
    assert any("most cards wins" in text for text in rig.scene.read().text)


def test_the_table_says_who_is_in_a_waiting_team_and_who_comes_and_goes(start):
    rig = start()
    match, room = seat_teams(rig, "keyboard keys1", "keys2 keys3").match, rig.context.room
    assert "Cy\nDi" in on_screen(rig)
    playing.admit(room, match, "pointer", "Zed")
    playing.send_home(room, match, match.seats[1].members[0])
    rig.frame()
    assert "Welcome, Zed! Your team: Team Gold." in on_screen(rig)
    rig.until(lambda: "Cy has left." in on_screen(rig), seconds=5, dt=1)
    assert "Di" in on_screen(rig)


def test_the_hint_is_always_on_for_whoever_wants_it(start):
    rig, _, _ = on_pads(start)
    assert mode(rig).prompts.advised is None
    rig.context.room.named("Bo").wants_hints = True
    rig.frame()
    assert mode(rig).prompts.advised in mode(rig).choices


def test_phones_vote_change_their_minds_and_guess_each_for_themselves(start):
    rig = start("party", config=LOOPBACK)
    ada, bo, cy, di, ed = (join(rig, name) for name in NAMES[:5])
    devices = [person.device for person in rig.context.room.people]
    flow = seat_teams(rig, " ".join(devices[:3]), " ".join(devices[3:]))
    rig.context.room.named("Bo").wants_hints = True
    tap(rig, di, "Keep")
    tap(rig, ed, "Lose")
    tap(rig, ada, "Draw")
    tap(rig, ada, "The last card")
    until(rig, lambda: [move["chosen"] for move in ada.view["moves"]] == [False, True])
    until(rig, lambda: "The last card × 1" in (bo.view["question"] or ""))
    assert bo.view["name"] == "Bo" and bo.view["countdown"] == VOTE_SECONDS
    assert "most cards wins" in ada.view["news"] and bo.view["hint"].startswith("Draw. ")
    late = until(rig, lambda: cy.button("Draw"))["key"]
    with patch("game.play.match.deal", return_value=Card.parse("2H")):
        tap(rig, bo, "The last card")
    press(rig, cy, late)
    rig.until(lambda: flow.guessing.results)
    until(rig, lambda: (di.view["question"], ed.view["question"]) == ("Right!", "Not this time"))
    rig.until(lambda: flow.choices)
    hang_up(rig, ed)
    rig.wait(RELOAD_SECONDS + 1, dt=1)
    assert rig.name == "Live" and [each.name for each in flow.voters] == ["Di"]


@pytest.mark.slow
def test_the_benchmark_plays_a_game_of_teams(start):
    rig = start()
    for _ in range(12):
        rig.plug()
    waits, _, choices = play(rig, seed=1)
    assert mode(rig).match.has_teams and median(waits) < 35 and choices > 4


@pytest.mark.parametrize("members", [3, 12])
def test_a_vote_is_written_out_however_long_or_many_the_names(start, members):
    rig = start()
    team = [Member(f"Maximilian{n:02}", n, "keys2" if n else "keys1") for n in range(members)]
    seats = tuple(team_seats([team, [Member("Bo", 0, "keyboard")]]))
    names, notes = tuple(seat.name for seat in seats), MatchNotes("test", seats)
    rig.stage.go(Reset(ToTable(Match(Record(names, first=1, seed=1, match=notes)))))
    rig.wait(0.5, dt=0.5)
    rig.press("e")
    assert on_screen(rig).count("LAST CARD") == 2  # the button, and the vote


def test_speech_announces_the_vote_once_in_a_turn(start):
    rig, pads, flow = on_pads(start)
    notice = {"Time to vote!", f"{flow.voters[0].name} breaks a tie."}
    with patch("game.play.match.deal", return_value=Card.parse("2H")):
        pads[0].press(SOUTH)
        pads[1].press(SOUTH)
    while not flow.choices:  # only a line that has been gone is said again
        assert notice <= set(rig.scene.read().text)
        rig.frame(0.3)
    assert flow.position == 1
