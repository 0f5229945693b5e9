"""A team is one seat, whose members vote."""

from unittest.mock import patch

import pytest

from game.play import Match, Record, Seat
from game.play.flow import Cause, Flow
from game.play.party.votes import VOTE_SECONDS
from game.play.record import MatchNotes
from game.play.seats import Member
from game.rules import DRAW, LAST, Card, Move
from game.storage.records import read_record, to_save


def team(name, look, devices):
    members = (Member(f"{name}{n}", n, device) for n, device in enumerate(devices.split()))
    return Seat(name, look, members=tuple(members))


def flow_of(first, second="phone8 phone9", moves="", guesses=False):
    notes = MatchNotes("test", (team("A", 0, first), team("B", 1, second)))
    played = tuple(Move.parse(move) for move in moves.split(", ") if move)
    return Flow(
        Match(Record(("A", "B"), moves=played, first=1, seed=1, match=notes)), guesses=guesses
    )


def verbs(flow):
    return [played.step.move.verb for played in flow.take_moves()]


def test_a_majority_acts_at_once_and_the_outvoted_are_known():
    flow = flow_of("pad1 pad2 pad3 pad4 pad5")
    for device, move in (("pad1", LAST), ("pad2", DRAW), ("pad3", DRAW)):
        assert flow.choose(1, move, device=device) and not flow.is_showing
    flow.choose(1, DRAW, device="pad4")
    (played,) = flow.take_moves()
    assert played.step.move.verb == "draw"
    assert played.wishes == {"A0": LAST, "A1": DRAW, "A2": DRAW, "A3": DRAW}


def test_pressing_twice_is_one_vote_and_a_rival_has_none():
    flow = flow_of("pad1 pad2 pad3")
    assert not flow.choose(1, DRAW, device="phone8")
    for move in (DRAW, DRAW, LAST):
        flow.choose(1, move, device="pad1")
    assert flow.vote.moves == {"A0": LAST} and not flow.is_showing


@pytest.mark.parametrize("speed", [1, 50])
def test_the_votes_cast_decide_a_few_real_seconds_after_the_first(speed):
    flow = flow_of("pad1 pad2 pad3")
    flow.update(60, speed)
    flow.choose(1, LAST, device="pad3")
    flow.update(VOTE_SECONDS - 0.1, speed)
    assert not flow.is_showing
    flow.update(0.2, speed)
    assert verbs(flow) == ["last"]


def test_a_tie_goes_to_the_captain_who_changes_with_each_turn():
    outcomes = []
    for moves in ("", "last 2H, last 3H", "last 2H, last 3H, last 4H, last 5H"):
        flow = flow_of("pad1 pad2", moves=moves)
        captain = flow.voters[0]
        flow.choose(1, DRAW, device="pad1")
        flow.choose(1, LAST, device="pad2")
        outcomes += verbs(flow)
        assert outcomes[-1] == {"pad1": "draw", "pad2": "last"}[captain.device]
    assert outcomes[0] == outcomes[2] != outcomes[1]


def test_a_team_on_one_pad_just_presses():
    flow = flow_of("pad1 pad1 pad1")
    flow.choose(1, LAST, device="pad1")
    assert verbs(flow) == ["last"]


def test_nobody_who_is_absent_holds_the_table_up():
    flow = flow_of("phone1 phone2 phone3")
    flow.absent = {"phone2", "phone3"}
    flow.choose(1, LAST, device="phone1")
    assert verbs(flow) == ["last"]
    deserted = flow_of("phone1 phone2")
    deserted.absent = {"phone1", "phone2"}
    deserted.update(VOTE_SECONDS)
    assert [played.cause for played in deserted.take_moves()] == [Cause.TIME_UP]


def test_a_team_guesses_as_most_of_it_does_and_each_member_is_right_or_wrong():
    flow = flow_of("pad1", "phone7 phone8 phone9", guesses=True)
    for device, keeps in (("phone7", True), ("phone8", True), ("phone9", False)):
        flow.guess(2, keeps, device=device)
    assert flow.guessing.scoreboard.standing == {2: True}
    flow.guessing.played(flow.match.play(Move.parse("last 2H")))
    flow.guessing.reveal(1)
    assert flow.guessing.right == {"B0": 1, "B1": 1}


def test_a_save_keeps_the_teams(tmp_path):
    record = flow_of("pad1 pad2", moves="draw 2H").match.record
    (tmp_path / "save.yaml").write_text(to_save(record))
    assert read_record(tmp_path / "save.yaml", strict=True).match.seats == record.match.seats


def test_with_everybody_absent_the_game_waits():
    flow = flow_of("phone1", "phone2")
    flow.absent = {"phone1", "phone2"}
    flow.update(60)
    assert not flow.is_showing


def test_deeds_are_counted_once_by_name_and_never_for_a_stand_in():
    flow = flow_of("pad1 pad2 pad3", guesses=True, moves="draw 2H, draw 3H")
    flow.guess(2, True, device="phone8")
    flow.cheer(2, boo=True, device="phone9")
    with patch("game.play.match.deal", return_value=Card.parse("4H")):
        for device, move in (("pad2", LAST), ("pad1", DRAW), ("pad3", DRAW)):
            flow.choose(1, move, device=device)
    flow.take_moves()
    flow.caught_up()
    done = "A1 first_vote, A1 last, A1 outvoted, A0 draw, A2 draw, B0 right_guess, B1 boo"
    assert flow.take_deeds() == {tuple(deed.split()): 1 for deed in done.split(", ")}
    flow.absent = {"phone8", "phone9"}
    flow.update(VOTE_SECONDS)
    assert flow.is_showing and not flow.take_deeds()
