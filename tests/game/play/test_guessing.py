""" "Keep or lose?", driven with plain values and no screen."""

import doctest
from dataclasses import replace
from random import Random

import pytest

from game.disk.places import Places
from game.play import Match, Record, Seat
from game.play.flow import Flow
from game.play.keep_or_lose import scores as scores_module
from game.play.keep_or_lose.guesses import Guess, Guesses, GuessScore
from game.play.keep_or_lose.scores import Scoreboard, guess_scores, is_in_doubt, verdict
from game.play.record import MatchNotes
from game.rules import DRAW, LAST, Move, Phase, Rules
from game.rules import events as ev
from game.storage.games import fingerprint
from game.storage.records import read_record, to_yaml
from tests.game.storage.keeping import WaitingStore

PEOPLE = tuple(Seat(f"S{n}", n, device=f"pad{n}") for n in (1, 2, 3))
BOTS = tuple(Seat(bot, bot=bot) for bot in ("mouse", "bull", "viper", "shark"))


def record_of(moves="", seats=PEOPLE, seed=1):
    played = tuple(Move.parse(move) for move in moves.split(", ") if move)
    names, notes = tuple(seat.name for seat in seats), MatchNotes("test", seats)
    return Record(names, Rules(jokers=True), played, 1, seed, match=notes)


def table(moves="", seats=PEOPLE, seed=1):
    return Flow(Match(record_of(moves, seats, seed)), guesses=True)


def show(flow):
    flow.take_moves()
    flow.caught_up()


def play_round(match, guesses=True):
    """Everyone guesses at random, and only ever while a card lies face down."""
    flow, rng = Flow(match, guesses=guesses), Random(1)
    while not flow.is_over:
        if not (flow.choices and flow.choose(flow.seen.player, match.bot_move())):
            flow.update(1)
        for seat in flow.seen.seats:
            flow.guess(seat, rng.random() < 0.5)
        show(flow)
    return flow


def test_the_example():
    assert doctest.testmod(scores_module) == (0, 1)


@pytest.mark.parametrize(
    ("moves", "verdicts"),
    [
        ("draw 3S, last 4H", [None, True]),
        ("draw 3S, draw AD", [None, False]),
        ("last 4C, give 2", [False, None]),
        ("draw 2H, last 4S, draw 5H, draw 6H", [None, True, None, True]),
        ("last 4S, draw AD", [True, False]),
        ("last 4D, name H, draw 5H", [None, None, True]),
        ("last 4D, name H, draw 5S", [None, None, False]),
        ("last 4D, name H, draw AD", [None, None, False]),
        ("last BJ, stop C, give 3", [None, False, None]),
        ("last BJ, stop S", [None, True]),
        ("draw AD, draw AD, last 4C, last 5C", [False, False, True, True]),  # alone, a GIFT stays
    ],
)
def test_which_move_decides_a_turn(moves, verdicts):
    assert [verdict(step) for step in record_of(moves).steps()] == verdicts


@pytest.mark.parametrize(
    ("moves", "guessers"),
    [
        ("", [2, 3]),
        ("draw AD", [1, 3]),  # busted or not
        ("last 4S", [1, 3]),
        ("last 4D", [2, 3]),
        ("last 4D, name H", [2, 3]),
        ("last 4C", []),
        ("draw 3S, draw 8S, draw BJ", []),
        ("draw 3S, draw 8S, draw BJ, continue", [2, 3]),
    ],
)
def test_who_may_guess(moves, guessers):
    flow = table(moves)
    assert [seat for seat in range(-1, 6) if flow.guess(seat, True)] == guessers


@pytest.mark.parametrize("seed", range(6))
def test_every_turn_is_decided_once_and_a_certain_one_cannot_be_guessed(seed):
    record = play_round(Match.begin(BOTS[:3], Rules(jokers=True), seed=seed)).match.record
    steps = list(record.steps())
    turns = sum(isinstance(event, ev.TurnStarted) for step in steps for event in step.events)
    assert sum(verdict(step) is not None for step in steps) == turns
    death = steps[-1].before._replace(phase=Phase.DEATH, to_draw=len(steps[-1].before.bank))
    assert not is_in_doubt(death) and not is_in_doubt(death._replace(phase=Phase.FINAL))


def test_a_guess_counts_whatever_card_lies_face_down_and_none_does_once_it_has_decided():
    outcomes = set()
    for seed in range(40):
        flow = table(seed=seed)
        flow.choose(1, LAST)
        assert flow.guess(2, False) and flow.guess(2, True)
        assert flow.guessing.scoreboard.standing == {2: True} and not flow.guessing.results
        keeps = verdict(flow.take_moves()[0].step)
        flow.guessing.reveal(1)
        outcomes.add(keeps)
        if keeps is not None:
            assert not flow.guess(3, keeps) and not flow.guess(1, keeps)
            assert flow.guessing.results == {2: keeps}
            assert guess_scores(flow.match.record)[1].points == keeps
    assert outcomes == {True, False, None}


def test_a_late_guess_does_not_land_on_the_next_turn():
    flow = table("last 4C")
    turn = table().guessing.turn
    flow.choose(1, Move.parse("give 2"))
    show(flow)
    assert not flow.guess(3, True, turn) and flow.guess(3, True, flow.guessing.turn)


def test_seats_that_share_a_device_guess_as_a_team_without_the_one_who_acts():
    flow = table(seats=(*PEOPLE, *(Seat("Mate", device=pad) for pad in ("pad1", "pad2"))))
    assert flow.guess(5, False) and flow.guess(4, True)
    assert flow.guessing.scoreboard.standing == {2: False, 5: False, 4: True}


def test_a_wrong_guess_ends_a_streak_and_no_guess_does_not():
    record = record_of("draw AD, last 2H, last 3H, last 4H, last 5H")
    made = (Guess(1, 1, True), Guess(3, 1, True), Guess(4, 1, False), Guess(4, 3, True))
    record = replace(record, guesses=Guesses(made))
    assert Scoreboard(record, 4).scores[1] == GuessScore(2, 2, 2)
    assert guess_scores(record) == (GuessScore(2, 0, 2), GuessScore(), GuessScore())


def test_bots_guess_in_character_and_the_same_way_again():
    faith = {seat: [] for seat in (1, 2)}
    for seed in range(4):
        first, again = (play_round(Match.begin(BOTS, Rules(), seed=seed)) for _ in range(2))
        assert first.match.record.guesses == again.match.record.guesses
        for guess in first.match.record.guesses.made:
            faith.get(guess.seat, []).append(guess.keeps)
    assert sum(faith[1]) / len(faith[1]) < 0.5 < 0.7 < sum(faith[2]) / len(faith[2])


def test_guesses_change_neither_the_game_nor_its_identity_and_can_be_switched_off():
    start = Match.begin((*PEOPLE, *BOTS), Rules(), seed=3).record
    guessed, plain = (play_round(Match(start), on).match.record for on in (True, False))
    assert guessed.guesses.made and "guesses" not in to_yaml(plain)
    assert replace(guessed, guesses=Guesses()) == plain
    for notes in (plain.match, None):
        assert len({fingerprint(replace(one, match=notes)) for one in (guessed, plain)}) == 1


def test_scores_are_saved_carried_over_the_rounds_and_counted_once(tmp_path):
    store = WaitingStore(Places(tmp_path))
    match = Match.begin(PEOPLE, Rules(), rounds=2, seed=5, save=store.save)
    first = tuple(play_round(match).guessing.scoreboard.scores.values())
    match.next_round()
    assert guess_scores(match.record) == first and any(score.points for score in first)
    scores = play_round(match).guessing.scoreboard.scores
    assert store.read_game(store.games()[0]) == match.record
    rows = sorted(store.statistics())
    assert [row.right_guesses for row in rows] == [score.points for score in scores.values()]
    best = scores_module.best_guessers(list(scores.values()))
    assert [row.best_guesser for row in rows] == [seat in best for seat in scores]
    store.close()


@pytest.mark.parametrize("count", [0, 1, 24, 25, 300])
@pytest.mark.parametrize("earlier", [(), (GuessScore(4, 1, 3),) * 3])
def test_any_number_of_guesses_is_read_back_as_it_was_written(tmp_path, count, earlier):
    rng = Random(count)
    made = tuple(Guess(n // 3, n % 3 + 1, rng.random() < 0.5) for n in range(count))
    record = replace(record_of(), guesses=Guesses(made, earlier))
    path = tmp_path / "game.yaml"
    path.write_text(to_yaml(record))
    assert read_record(path, strict=True).guesses == record.guesses


def test_a_guess_on_the_rounds_last_card_reaches_the_filed_game(tmp_path):
    store = WaitingStore(Places(tmp_path))
    seed = next(
        seed
        for seed in range(999)
        if Match(record_of("draw AD, draw AD", seed=seed)).play(DRAW).after.phase is Phase.OVER
    )
    flow = Flow(Match(record_of("draw AD, draw AD", seed=seed), store.save), guesses=True)
    flow.choose(3, DRAW)
    store.flush()
    must_keep = flow.must_keep
    assert flow.guess(1, False) and flow.must_keep is must_keep and store.is_kept(must_keep)
    show(flow)
    assert guess_scores(store.read_game(store.games()[0]))[0].points == 1
    store.close()


def test_a_guess_is_saved_soon_but_not_at_every_press():
    saved = []
    flow = Flow(Match(record_of(), saved.append), guesses=True)
    for press in range(61):
        flow.guess(2, press % 2 == 0)
        flow.update(1 / 120)
    flow.update(0.5)
    assert len(saved) == 1
    assert Flow(Match(saved[-1]), guesses=True).guessing.scoreboard.standing == {2: True}


def test_guesses_that_a_move_has_saved_are_not_saved_again():
    saved = []
    flow = Flow(Match(record_of(), saved.append), guesses=True)
    flow.guess(2, True)
    flow.choose(1, DRAW)
    flow.update(2)
    assert len(saved) == 1 and saved[0].guesses.made


@pytest.mark.parametrize(
    "guesses",
    ["12", "{made: [soon]}", "{made: [after 0 keep 1 0 99, after 7 lose 2]}", "{earlier: [x]}"],
)
def test_guesses_that_make_no_sense_score_nothing_and_the_game_still_opens(tmp_path, guesses):
    path = tmp_path / "game.yaml"
    path.write_text(f"guesses: {guesses}\n{to_yaml(record_of('last 4H'))}")
    record = read_record(path, strict=True)
    assert record.state().pile(1) == 1 and not any(one.points for one in guess_scores(record))


def test_anyone_cheers_and_the_table_collects_it_once():
    flow = table()
    for seat, boo in ((1, False), (3, False), (3, True), (9, True)):
        flow.cheer(seat, boo)
    assert flow.take_cheers() == {1: False, 3: True} and not flow.take_cheers()
