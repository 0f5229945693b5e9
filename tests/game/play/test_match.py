from collections import Counter
from dataclasses import replace

import pytest

from game.play import Match, Record, Seat
from game.play.dealer import deal
from game.play.record import MatchNotes, Outcome
from game.play.seats import free_look
from game.rules import CONTINUE, DRAW, LAST, IllegalMove, Move, Phase, Rules
from game.storage.records import read_record, to_yaml

SEATS = (Seat("Ada", 0), Seat("Bo", 1, bot="random"), Seat("Cy", 2, bot="bull"))
JOKERS = Rules(jokers=True)


def finish_round(match):
    while match.state.phase is not Phase.OVER:
        match.play(match.bot_move())
    return match.record.moves


def finish(match):
    rounds = [finish_round(match)]
    while not match.over:
        match.next_round()
        rounds.append(finish_round(match))
    return rounds


def test_the_seed_decides_the_match_and_each_round_has_its_own_deal():
    rounds = finish(Match.begin(SEATS, JOKERS, rounds=3, seed=0))
    assert len(set(rounds)) == 3
    assert finish(Match.begin(SEATS, JOKERS, rounds=3, seed=0)) == rounds
    assert finish(Match.begin(SEATS, JOKERS, rounds=3, seed=1)) != rounds


def test_a_match_without_a_seed_records_the_one_that_it_chose():
    match = Match.begin(SEATS, JOKERS)
    assert finish(match) == finish(Match.begin(SEATS, JOKERS, seed=match.record.seed))


def test_resuming_from_the_file_after_every_move_changes_nothing(tmp_path):
    whole = Match.begin(SEATS, JOKERS, rounds=3, seed=5)
    rounds = finish(whole)
    match, path, phases = (
        Match.begin(SEATS, JOKERS, rounds=3, seed=5),
        tmp_path / "save.yaml",
        set(),
    )
    while not match.over:
        if match.state.phase is Phase.OVER:
            match.next_round()
        else:
            assert (
                match.play(match.bot_move()).move
                == rounds[match.notes.round - 1][len(match.record.moves) - 1]
            )
        path.write_text(to_yaml(match.record), encoding="utf-8")
        match = Match(read_record(path, strict=True))
        phases.add(match.state.phase)
    assert Phase.JOKER in phases
    assert (match.state, match.seats, match.standings()) == (whole.state, SEATS, whole.standings())


def test_declaring_or_asking_a_bot_does_not_change_the_next_card():
    record = Record(("Ada", "Bo"), first=1, seed=3)
    asked = Match(record)
    assert asked.bot_move() == asked.bot_move()
    assert asked.play(DRAW).move.card == Match(record).play(LAST).move.card


def test_the_dealer_is_fair():
    bank = JOKERS.full_bank(2)
    counts = Counter(deal(seed, move, bank) for seed in range(100) for move in range(108))
    assert (
        sum((counts[card] - 200) ** 2 / 200 for card in bank) < 91
    )  # chi-squared, 53 degrees of freedom, p = 0.001


def test_every_move_is_saved_and_an_illegal_one_is_not():
    saved = []
    match = Match.begin(SEATS, JOKERS, seed=1, save=saved.append)
    step = match.play(DRAW)
    with pytest.raises(IllegalMove):
        match.play(CONTINUE)
    assert [record.moves for record in saved] == [(step.move,)]
    assert (match.record, match.state) == (saved[0], step.after)


def test_a_scripted_card_is_played_as_given():
    move = Move.parse("draw 7H")
    assert Match(Record(("Ada", "Bo"), first=1)).play(move).after.row == (move.card,)


def test_no_move_or_round_follows_the_end_and_no_round_is_cut_short():
    match = Match.begin(SEATS, JOKERS, rounds=3, seed=2)
    with pytest.raises(ValueError, match="finished round"):
        match.next_round()
    finish(match)
    with pytest.raises(ValueError, match="rounds left"):
        match.next_round()
    with pytest.raises(IllegalMove, match="after the end"):
        match.play(DRAW)


def test_standings_go_by_rounds_won_then_cards_and_equals_share_a_place():
    seats = (*SEATS, Seat("Di", 3), Seat("Ed", 4))
    earlier = (Outcome((5, 30, 4, 4), (1,)), Outcome((9, 5, 9, 9, 2), (1, 3, 4)))
    notes = MatchNotes("id", seats, rounds=3, earlier=earlier)
    match = Match(Record(tuple(seat.name for seat in seats), match=notes))
    assert match.standings() == [
        (1, 1, 2, 14),
        (3, 2, 1, 13),
        (4, 2, 1, 13),
        (2, 4, 0, 35),
        (5, 5, 0, 2),
    ]


def test_a_latecomer_joins_at_the_next_round_even_after_a_resume():
    match = Match.begin(SEATS, JOKERS, rounds=3, seed=4)
    match.set_waiting([Seat("Di", 3)])
    assert finish_round(match) == finish_round(Match.begin(SEATS, JOKERS, seed=4))
    match = Match(match.record)
    match.next_round()
    assert (match.record.players, len(match.state.piles)) == (("Ada", "Bo", "Cy", "Di"), 4)
    assert match.standings()[-1] == (4, match.standings()[-1].place, 0, 0)
    finish(match)
    assert len(match.seats) == 4


def test_latecomers_can_fill_the_table():
    match = Match.begin([Seat(str(look), look) for look in range(11)], JOKERS, rounds=3)
    assert match.has_room
    match.set_waiting([Seat("Twelfth", 11)])
    assert not match.has_room


def test_a_seat_goes_to_a_stand_in_and_back():
    saved = []
    match = Match.begin(SEATS, JOKERS, save=saved.append)
    match.reseat(1, device=None, away=True)
    assert Match(saved[-1]).seats[0].automatic
    match.reseat(1, device="pad", away=False)
    assert Match(saved[-1]).seats == (replace(SEATS[0], device="pad"), *SEATS[1:])


def test_a_free_look_skips_those_that_are_taken():
    assert (free_look(SEATS), free_look(SEATS, start=1, step=-1)) == (3, 11)
