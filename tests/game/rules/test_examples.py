"""Positions worked out by hand: notation, exact errors, events, odds and outlooks."""

import pytest

from game.play import Record
from game.rules import (
    Arming,
    Bank,
    Card,
    IllegalMove,
    Influence,
    Influences,
    Move,
    Ranking,
    Rules,
    Suit,
    apply,
    new_game,
    outlook,
)  # fmt: skip
from game.rules import events as ev
from game.rules.prospects import cards_to_lead, certain_winner, lone_survivor


def after(moves, players=3, **rules):
    parsed = tuple(Move.parse(move) for move in moves.split(", ") if move)
    return Record(("Ada",) * players, Rules(**rules), parsed, first=1).state()


@pytest.mark.parametrize(
    ("players", "rules", "cards"),
    [
        (4, Rules(), 52),
        (5, Rules(), 103),
        (8, Rules(jokers=True), 107),
        (9, Rules(), 154),
        (2, Rules(decks=4), 205),
    ],
)
def test_the_size_of_the_bank(players, rules, cards):
    assert len(new_game(players, rules).bank) == cards


@pytest.mark.parametrize(
    "make", [lambda: new_game(1), lambda: new_game(13), lambda: new_game(2, first=3)]
)
def test_an_impossible_table_is_refused(make):
    with pytest.raises(ValueError, match=r"\d to \d+.*, not \d"):
        make()


@pytest.mark.parametrize("text", ["10H", "10h", "10♥", "10♥\ufe0f", "TH"])
def test_a_card_may_be_typed_in_several_ways(text):
    assert str(Card.parse(text)) == "10H"


@pytest.mark.parametrize(
    "text", ["", "draw", "draw 1S", "draw 2S 3S", "give -1", "give two", "name X", "pass"]
)
def test_an_unreadable_move_says_what_to_write(text):
    with pytest.raises(ValueError, match=": write "):
        Move.parse(text)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("draw 2S, draw 2S", "2S is not in the bank$"),
        ("draw RJ", "this game has no jokers"),
        ("last 2C, give 1", "seat 1 must play 'give 2' or 'give 3'"),
        ("last 2S, last 3S", "not legal in the death phase"),
        ("draw AD, draw AD, draw AD, draw AD", "after the end of the game"),
    ],
)
def test_an_illegal_move_says_why(moves, why):
    with pytest.raises(IllegalMove, match=why):
        after(moves)


@pytest.mark.parametrize(
    ("moves", "move", "armed"),
    [
        ("draw 3S", "draw 8S", [Suit.SPADES]),
        ("draw 3S, draw 8S", "draw 4H", []),
        ("draw 3S", "draw BJ", []),
        ("draw 3S, draw 8S, draw BJ, continue", "draw 4C", [Suit.CLUBS]),
    ],
)
def test_a_suit_is_announced_once_when_it_is_armed_for_certain(moves, move, armed):
    _, events = apply(after(moves, jokers=True), Move.parse(move))
    assert [event.suit for event in events if isinstance(event, ev.Armed)] == armed


def test_the_outlook_says_what_each_suit_would_do_now():
    state = after("draw 3H, draw 4H, draw 5S, draw BJ", jokers=True)
    assert [outlook(state, suit)[1:] for suit in Suit] == [
        (Influence.DEATH, 5, 2, Arming.MAYBE),
        (Influence.LIFE, 5, 1, Arming.YES),
        (Influence.SUMMON, 5, 1, Arming.NO),
        (Influence.GIFT, 5, None, Arming.NO),
    ]


def test_the_outlook_follows_house_rules_and_a_gift_with_no_choice():
    state = after("last RJ", players=2, jokers=True, influences=Influences(hearts=Influence.GIFT))
    assert outlook(state, Suit.HEARTS)[1:4] == (Influence.GIFT, 1, 2)


def test_a_lone_survivor_is_certain_to_win_once_ahead():
    level = after("last 2H, last 3H, draw AD", players=2)
    assert (lone_survivor(level), cards_to_lead(level, 2), certain_winner(level)) == (2, 1, None)
    assert certain_winner(apply(level, Move.parse("last 4H"))[0]) == 2


@pytest.mark.parametrize(
    ("ranking", "places", "winner"),
    [(Ranking.MOST_CARDS, (1, 2, 2), 1), (Ranking.SURVIVORS_FIRST, (3, 1, 1), None)],
)
def test_a_busted_pile_beyond_reach_wins_only_by_most_cards(ranking, places, winner):
    state = new_game(3, Rules(ranking=ranking), first=2)
    pile = state.bank.cards[-27:]
    state = state._replace(
        bank=Bank(state.bank.cards[:-27]), piles=(pile, (), ()), out=frozenset({1})
    )
    assert (state.places(), certain_winner(state)) == (places, winner)
