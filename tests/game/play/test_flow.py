"""The flow of a table, driven with plain values and no screen."""

import doctest
from random import Random

import pytest

from game.play import Match, Record, Seat
from game.play import flow as flow_module
from game.play.flow import Cause, Flow
from game.play.playback import Playback
from game.play.record import MatchNotes
from game.play.stand_ins import hand_over
from game.play.timer import Timer
from game.room import playing
from game.room.room import Room
from game.rules import DRAW, LAST, Move, Phase, Rules

KIOSK = Timer(30, countdown=10, hands_over=True)


def table(moves="", seats="ppp", first=1, **options):
    """`seats` has p for a person and b for a bot."""
    made = tuple(
        Seat(f"S{n}", n, "steady" if kind == "b" else None, None if kind == "b" else f"pad{n + 1}")
        for n, kind in enumerate(seats)
    )
    played = tuple(Move.parse(move) for move in moves.split(", ") if move)
    notes = MatchNotes("test", made, rounds=3)
    names = tuple(seat.name for seat in made)
    return Flow(Match(Record(names, Rules(jokers=True), played, first, 1, match=notes)), **options)


def watch(flow, seconds=0.0):
    """Lets time pass with a screen that shows everything at once. Returns what it showed."""
    shown = []
    for _ in range(round(seconds * 10) + 1):
        shown += flow.take_moves()
        flow.caught_up()
        flow.update(0.1 if seconds else 0)
    return shown


def test_the_example():
    assert doctest.testmod(flow_module) == (0, 5)


def test_only_the_acting_seat_chooses_and_only_what_is_legal():
    flow = table()
    assert not flow.choose(2, DRAW) and not flow.choose(1, Move.parse("give 2"))
    assert not flow.choose(1, Move.parse("draw 5H"))  # nobody picks their card
    assert flow.choose(1, DRAW) and flow.position == 1


def test_nothing_happens_until_the_last_move_has_been_seen():
    flow = table(timer=Timer(5, 5))
    flow.choose(1, DRAW)
    flow.update(60)
    assert not flow.choose(1, DRAW) and not flow.seen.row and flow.position == 1
    watch(flow)
    assert flow.seen.row and flow.choices == (DRAW, LAST)


def test_a_choice_for_an_earlier_position_is_refused():
    flow = table()
    assert flow.choose(1, DRAW, position=0)
    watch(flow)
    assert not flow.choose(1, DRAW, position=0) and flow.choose(1, DRAW, position=1)


def test_one_press_starts_a_death_and_the_rest_deals_itself():
    flow = table("draw 2H, draw 4C, last 3S")
    assert not watch(flow, 5) and flow.choose(2, DRAW)
    causes = [played.cause for played in watch(flow, 1)]
    assert causes == [Cause.CHOSEN, Cause.AUTOMATIC, Cause.AUTOMATIC]


def test_speed_hurries_bots_but_not_the_timer():
    bots, people = table(seats="bp"), table(timer=Timer(5, 5))
    for flow in (bots, people):
        flow.update(0.1, speed=100)
    assert (bots.position, people.position, people.seconds_left) == (1, 0, 4.9)


def test_the_timer_makes_one_move_and_leaves_the_seat_to_its_person():
    flow = table(timer=Timer(5, 5))
    assert [played.cause for played in watch(flow, 6)] == [Cause.TIME_UP]
    assert not flow.match.seats[0].away


def test_a_kiosk_hands_idle_seats_to_bots_and_waits_less_once_one_has_gone():
    flow = table(seats="pp", timer=KIOSK)
    watch(flow, 19)
    assert flow.seconds_left is None
    flow.note_press([1])
    watch(flow, 25)
    assert flow.seconds_left < 5 and not flow.match.seats[0].away
    watch(flow, 8)
    assert flow.match.seats[0].away and not flow.is_abandoned
    watch(flow, 12)
    assert flow.is_abandoned


def test_a_lost_device_stops_a_couch_but_not_a_kiosk():
    couch, kiosk = table(seats="bp"), table(seats="bp", timer=KIOSK)
    for flow in (couch, kiosk):
        flow.clock.unplugged = [2]
    assert couch.missing_seat == 2 and not watch(couch, 2) and watch(kiosk, 2)
    playing.replace_device(Room(), couch.match, "pad2", None)
    assert couch.missing_seat is None and watch(couch, 2)


def test_a_stand_in_plays_until_the_seat_is_taken_back_with_any_device():
    flow = table()
    hand_over(flow.match, 1)
    assert not flow.choose(1, DRAW) and watch(flow, 0.7)
    playing.take_back(Room(), flow.match, 1, "keys1")
    assert flow.match.seats[0].device == "keys1" and flow.choose(1, DRAW)


def test_only_someone_who_is_still_in_may_finish_a_decided_game_fast():
    assert not table().may_finish_fast([1])
    flow = table("last 2H, draw AD", seats="pp")
    flow.finish_fast([2])
    flow.skip_to_end()
    assert not watch(flow, 3)
    flow.finish_fast([1])
    flow.skip_to_end()
    assert flow.is_over and flow.match.state.winners() == (1,)


@pytest.mark.parametrize("seed", range(20))
def test_all_that_is_shown_follows_from_what_had_to_be_kept(seed):
    rng = Random(seed)
    flow = table(seats="pbpb", first=None, timer=Timer(5, 5))
    while not flow.is_over:
        if flow.choices and rng.random() < 0.8:
            flow.choose(flow.seen.player, rng.choice(flow.choices))
        elif rng.random() < 0.05:
            flow.match.reseat(1, device="pad1", away=not flow.match.seats[0].away)
        else:
            flow.update(5)
        if flow.take_moves():
            resumed = Flow(Match(flow.must_keep))
            for _ in range(flow.position - resumed.position):
                resumed.update(1)
                resumed.take_moves()
                resumed.caught_up()
            assert resumed.match.record.moves == flow.match.record.moves
        flow.caught_up()


def test_an_opening_and_bots_moves_never_wait_for_the_disk():
    flow = table(seats="b" * 12, first=None)
    watch(flow, 20)
    assert flow.seen.phase is not Phase.OPENING and len(flow.must_keep.moves) == 1


def test_playback_finds_every_position_in_any_order():
    flow = table(seats="b" * 12)
    flow.skip_to_end()
    steps, playback = list(flow.match.record.steps()), Playback(flow.match.record)
    assert len(steps) > 130
    for position in Random(1).sample(range(1, len(steps) + 1), len(steps)):
        assert playback.seek(position) == steps[position - 1]
    assert playback.seek(-1) is None and playback.state == steps[0].before


def test_finishing_fast_saves_a_persons_move_at_once_and_a_bots_later():
    saved = []
    seats = Seat("Ada"), Seat("Bo", bot="steady")
    match = Match.begin(seats, Rules(), seed=3, save=saved.append)
    flow, kept_at_once = Flow(match), {1: set(), 2: set()}
    flow.skip_opening()
    flow.finishing_fast = True
    while match.state.bank and len(match.record.moves) < 30:
        flow.take_moves()
        flow.caught_up()
        seat = match.state.player
        flow.update(1)
        kept_at_once[seat].add(flow.must_keep == match.record)
    assert kept_at_once == {1: {True}, 2: {False}}
