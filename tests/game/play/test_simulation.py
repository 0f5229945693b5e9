from itertools import islice

import pytest

from game.play import Match, Record
from game.play.simulation import Game, Tally, simulate
from game.rules import DRAW, Move, Rules, legal_moves

RULES = Rules(jokers=True)


def test_games_come_one_at_a_time_and_a_longer_run_starts_with_the_same_ones():
    five = list(simulate(5, ["random", "mouse"], RULES, seed=1))
    assert list(islice(simulate(10**12, ["random", "mouse"], RULES, seed=1), 5)) == five
    assert (
        len(
            {
                game.record.moves
                for game in [*five, *simulate(5, ["random", "mouse"], RULES, seed=2)]
            }
        )
        == 10
    )


def test_a_games_own_seed_deals_it_again_at_a_real_table():
    (game,) = simulate(1, ["random", "bull", "shark"], RULES, seed=3)
    match = Match(Record(game.record.players, RULES, seed=game.record.seed))
    for move in game.record.moves:
        match.play(move._replace(card=None))
    assert match.state == game.end


def test_a_function_can_take_a_seat_but_cannot_choose_its_cards():
    def first(state, rng):
        return legal_moves(state)[0]

    def cheat(state, rng):
        move = first(state, rng)
        return DRAW.dealt(state.bank.cards[0]) if move.takes_card else move

    (fair,), (unfair,) = (simulate(1, [bot, "steady"], RULES, seed=4) for bot in (first, cheat))
    assert fair.record.players == ("first 1", "steady 2")
    assert unfair.end == fair.end


def tally_of(*games):
    tally = Tally(2)
    for moves in games:
        record = Record(("Ada", "Bo"), moves=tuple(map(Move.parse, moves.split(", "))), first=1)
        tally.add(Game(record, record.state()))
    return tally


def test_a_shared_win_is_split():
    tally = tally_of("draw AD, draw AD", "last 2H, draw AD, draw AD")
    assert tally.per_game(tally.wins) == [0.75, 0.25]
    assert (tally.moves, tally.longest, tally.all_bust, tally.busts, tally.cards) == (
        5,
        3,
        2,
        [2, 2],
        [1, 0],
    )


def test_ten_wins_out_of_ten_still_leave_doubt():
    won, lost = tally_of(*["last 2H, draw AD, draw AD"] * 10).win_intervals()
    assert won == pytest.approx((0.7225, 1), abs=1e-4)
    assert lost == pytest.approx((0, 0.2775), abs=1e-4)
