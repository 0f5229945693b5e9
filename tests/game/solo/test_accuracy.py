"""The Hint is the one judge, and accuracy tells good play from bad."""

from dataclasses import replace
from datetime import date
from statistics import median

import pytest

from game.bots import advise
from game.bots.lookahead import worth
from game.play import Match, Seat
from game.play.record import Absence, MatchNotes
from game.play.simulation import simulate
from game.rules import Influences, Rules
from game.solo.accuracy import FORECAST_ERROR, accuracy_in
from game.solo.daily import Par, deal_for, par_for
from game.solo.profile import DayResult
from game.solo.review import review_of

HOUSE = Rules(True, 1, "most_cards", Influences("death", "summon", "gift", "gift"))


@pytest.mark.parametrize("rules", [Rules(jokers=True), HOUSE])
def test_a_mistake_is_never_the_hint_nor_within_the_forecasts_error(rules):
    mistakes = excused = 0
    for record, _ in simulate(4, ["shark", "random", "bull"], rules, seed=2):
        review, steps = review_of(record), list(record.steps())
        assert review.accuracy(1) in (100, None)
        for seat, decisions in enumerate(review.decisions, 1):
            assert review.accuracy(seat) == accuracy_in(record, seat)
            assert (review.accuracy(seat) in (100, None)) == (not review.mistakes(seat))
            for decision in decisions:
                state = steps[decision.number - 1].before
                hint = advise(state)
                gap = worth(state, hint.move)[seat - 1] - worth(state, decision.move)[seat - 1]
                assert (decision in review.mistakes(seat)) == (gap > FORECAST_ERROR)
                if decision.cost:
                    assert decision.other == hint.move != decision.move
                    mistakes += 1
                excused += 0 < gap <= FORECAST_ERROR
    assert mistakes and excused


@pytest.mark.parametrize("games", [15, pytest.param(300, marks=pytest.mark.slow)])
@pytest.mark.parametrize("seats", [2, 4])
def test_shark_is_far_more_accurate_than_steady_and_random(seats, games):
    def middle(bot):
        played = simulate(games, [bot] + ["steady"] * (seats - 1), Rules(), seed=1)
        scores = [accuracy_in(record, 1) for record, _ in played]
        return median(score for score in scores if score is not None)

    shark = middle("shark")
    assert shark >= max(90, middle("steady") + 10, middle("random") + 25)


def test_a_stand_ins_choices_are_not_the_persons():
    ((record, _),) = simulate(1, ["random", "steady", "steady"], Rules(), seed=3)
    own = review_of(record).decisions[0]

    def away_from(start):
        seats = tuple(map(Seat, record.players))
        return replace(record, match=MatchNotes("a", seats, absences=(Absence(1, start),)))

    assert len(own) > 1
    assert review_of(away_from(own[0].number)).decisions[0] == own[:1]
    assert accuracy_in(away_from(0), 1) is None
    assert accuracy_in(away_from(0), 2) == accuracy_in(record, 2)


@pytest.mark.parametrize("day", [date(2026, 12, n) for n in range(20, 26)])
def test_par_is_the_result_of_following_every_hint(day):
    deal = deal_for(day)
    seats = [Seat("Ada"), *(Seat("Rival", bot=bot) for bot in deal.rivals)]
    match = Match.begin(seats, deal.twist.rules, seed=deal.seed)
    while not match.over:
        match.play(advise(match.state).move if match.state.player == 1 else match.bot_move())
    assert par_for(day) == (match.state.places()[0], match.state.pile(1))


def test_against_par_the_place_counts_before_the_pile():
    results = [(1, 3), (2, 10), (2, 9), (2, 8), (3, 20)]
    verdicts = [Par(2, 9).compare(DayResult(at, 4, n, False, False, "")) for at, n in results]
    assert verdicts == ["above", "above", "level", "below", "below"]
