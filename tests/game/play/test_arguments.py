"""The library explains a wrong argument, and understands a word in place of an enum."""

import copy
import pickle
from random import Random

import pytest

from game.bots import BOTS, advise, default_opponents
from game.play import Match, Record, Seat
from game.play.simulation import Game, Tally, simulate
from game.rules import (
    ACE,
    CONTINUE,
    DRAW,
    Card,
    IllegalMove,
    Influence,
    Influences,
    Move,
    Phase,
    Ranking,
    Rules,
    Suit,
    Verb,
    apply,
    legal_moves,
    new_game,
    odds,
    outlook,
)

START = new_game(3, first=1)
SEATS = [Seat("Ada"), Seat("Bo", 1)]
NAMES = ("Ada", "Bo")
KNOWN = "no bot called 'shrak': choose from random, steady, mouse, bull, viper, shark"


def one_game(*seats):
    return next(simulate(1, seats, Rules(), 1))


WRONG = [
    (lambda: new_game("3"), TypeError, "players must be a whole number, not '3'"),
    (lambda: new_game(2.5), TypeError, "players must be a whole number"),
    (lambda: new_game(float("nan")), TypeError, "players must be a whole number"),
    (lambda: new_game(3, {"jokers": True}), TypeError, "rules must be of type Rules"),
    (lambda: new_game(3, first=0), ValueError, "from 1 to 3, not 0"),
    (lambda: Rules(jokers="no"), TypeError, "True or False"),
    (lambda: Rules(decks="auto"), TypeError, "None for automatic"),
    (lambda: Rules(ranking="most"), ValueError, "survivors_first, most_cards, not 'most'"),
    (lambda: Rules(influences={"clubs": "life"}), TypeError, "of type Influences"),
    (lambda: Influences(clubs="doom"), ValueError, "clubs must be one of life, gift, death"),
    (lambda: Influences(clubs=1), TypeError, "clubs must be one of"),
    (lambda: Move("jump"), ValueError, "draw, last, stop"),
    (lambda: Move("give", seat="2"), TypeError, "seat must be a whole number"),
    (lambda: Move("name", suit="X"), ValueError, "not a suit"),
    (lambda: Move.parse(None), TypeError, "must be text"),
    (lambda: DRAW.dealt(None), TypeError, "must be a Card"),
    (lambda: Card("10", "H"), ValueError, "Card.parse"),
    (lambda: Card.parse(10), TypeError, "must be text"),
    (lambda: apply(START, "draw 3S"), TypeError, "Move.parse"),
    (lambda: apply(START, Move("draw", ACE, "H")), IllegalMove, "not legal"),
    (lambda: apply(apply(START, DRAW.dealt("3S")), DRAW), TypeError, "of type State"),
    (lambda: legal_moves(None), TypeError, "of type State"),
    (lambda: odds(START.bank), TypeError, "of type State"),
    (lambda: advise(None), TypeError, "of type State"),
    (lambda: outlook(START, ""), ValueError, "not a suit"),
    (lambda: START.bank.hits(None), TypeError, "must be a Suit"),
    (lambda: START.pile(0), ValueError, "from 1 to 3, not 0"),
    (lambda: START.pile("Ada"), TypeError, "whole number"),
    (lambda: Seat(None), TypeError, "name must be text"),
    (lambda: Seat("Bo", "shark"), TypeError, "look must be a whole number"),
    (lambda: Seat("Bo", bot=BOTS["shark"]), TypeError, "a name in BOTS"),
    (lambda: Record("Ada"), TypeError, "a list of names"),
    (lambda: Record(["Ada"]), ValueError, "from 2 to 12, not 1"),
    (lambda: Record(NAMES, moves=["draw 3S"]), TypeError, "Move.parse"),
    (lambda: Record(NAMES, first=3), ValueError, "from 1 to 2, not 3"),
    (lambda: Match(SEATS), TypeError, "of type Record"),
    (lambda: Match(Record(NAMES), "save.yaml"), TypeError, "a function"),
    (lambda: Match(Record(NAMES)).play("draw"), TypeError, "must be a Move"),
    (lambda: Match(Record(NAMES)).reseat(0, device=None, away=True), ValueError, "from 1 to 2"),
    (lambda: Match(one_game("bull", "bull").record).bot_move(), IllegalMove, "is over"),
    (lambda: Match.begin(NAMES, Rules()), TypeError, "must be a Seat"),
    (lambda: Match.begin(SEATS, Rules(), "3"), TypeError, "rounds must be a whole number"),
    (lambda: Match.begin([*SEATS, Seat("Cy", bot="shrak")], Rules()), ValueError, KNOWN),
    (lambda: BOTS["shrak"], KeyError, KNOWN),
    (lambda: simulate(1, ["bull", "shrak"], Rules(), 1), ValueError, KNOWN),
    (lambda: simulate(1, "bull,shark", Rules(), 1), TypeError, "a list of bots"),
    (lambda: simulate(1, ["bull", None], Rules(), 1), TypeError, "a bot's name"),
    (lambda: simulate(1, ["bull"], Rules(), 1), ValueError, "from 2 to 12, not 1"),
    (lambda: simulate(-1, ["bull"] * 2, Rules(), 1), ValueError, "0 or more"),
    (lambda: simulate(1, ["bull"] * 2, Rules(), Random()), TypeError, "seed must be"),
    (lambda: Tally("bull"), TypeError, "a list of bots"),
    (lambda: Tally(0), ValueError, "from 2 to 12"),
    (lambda: Tally(2).add(START), TypeError, "of type Game"),
    (lambda: Tally(3).add(Game(Record(NAMES), START)), ValueError, "not over"),
    (lambda: Tally(2).add(one_game("bull", "bull", "bull")), ValueError, "a game of 3"),
    (lambda: Tally(2).win_intervals(), ValueError, "add a game first"),
    (lambda: default_opponents(-1, 4), ValueError, "count must be 0 or more"),
    (lambda: default_opponents(1, SEATS), TypeError, "seats must be a whole number"),
]


@pytest.mark.parametrize(("call", "error", "message"), WRONG, ids=[row[2] for row in WRONG])
def test_a_wrong_argument_is_explained(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize(
    "influences", [Influences(hearts="death"), Influences()._replace(hearts="DEATH")]
)
def test_influences_may_be_words(influences):
    view = outlook(new_game(3, Rules(influences=influences), first=1), "H")
    assert view.influence is Influence.DEATH and view.suit is Suit.HEARTS and view.target == 2


def test_other_enums_may_be_words():
    assert Rules(ranking="most_cards").ranking is Ranking.MOST_CARDS
    assert START.bank.hits("D") == START.bank.hits("diamonds") == 12
    assert "3S" in START.bank
    state, _ = apply(START, Move("last", "3D"))
    state, _ = apply(state, Move("name", suit="H"))
    assert state.phase is Phase.SUMMON and state.named is Suit.HEARTS
    assert Move("draw").verb is Verb.DRAW


def test_a_tally_takes_the_seats_that_simulate_takes():
    tally = Tally(["bull", BOTS["steady"]])
    tally.add(one_game("bull", "steady"))
    assert sorted(tally.wins) == [0, 1]


@pytest.mark.parametrize("answer", ["draw", None, CONTINUE, [DRAW], Move("give", seat=9)])
def test_a_bots_bad_answer_names_the_bot_and_the_position(answer, monkeypatch):
    def confused(state, rng):
        return answer

    message = r"'confused' in seat 1 .* opening phase \(row: empty; bank: 52 cards\).* 'draw'"
    with pytest.raises(IllegalMove, match=message):
        one_game(confused, "bull")
    monkeypatch.setitem(BOTS, "confused", confused)
    with pytest.raises(IllegalMove, match=message):
        Match.begin([Seat("Ada", bot="confused"), Seat("Bo")], Rules()).bot_move()


def test_games_can_be_copied_and_sent_to_other_processes():
    game = one_game("bull", "steady")
    assert pickle.loads(pickle.dumps(game)) == copy.deepcopy(game) == game
