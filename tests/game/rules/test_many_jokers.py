"""Merged readings keep a state small, and say the same as trying every suit for every joker."""

from itertools import pairwise
from random import Random

import pytest

from game.rules import CONTINUE, DRAW, Phase, Rules, Suit, apply, events, legal_moves, new_game
from game.rules.jokers import agreed_suits

START = new_game(2, Rules(jokers=True, decks=4), first=1)


def armed(suits):
    return frozenset(left for left, right in pairwise(suits) if left is right)


def test_eight_jokers_apart_leave_one_reading():
    state = START
    for card in [*["RJ", "BJ"] * 4, "2H"]:
        state, _ = apply(state, DRAW.dealt(card))
    assert len(state.readings) == 1
    assert agreed_suits(state.readings) == (*[None] * 8, Suit.HEARTS)


@pytest.mark.parametrize("seed", range(5))
def test_a_row_full_of_jokers_reads_as_if_every_way_were_kept(seed):
    rng = Random(seed)
    for _ in range(40):
        state, ways = START, [()]
        while state.player == 1 and state.phase is Phase.TURN:
            jokers = [card for card in state.bank if card.is_joker]
            plain = [card for card in state.bank if card.rank not in ("", "A")]
            card = rng.choice(jokers if jokers and rng.random() < 0.6 else plain)
            armed_before = frozenset.intersection(*map(armed, ways))
            stops = {suit for way in ways for suit in card.suits if suit in armed(way)}
            ways = [(*way, suit) for way in ways for suit in card.suits if suit not in armed(way)]
            state, happened = apply(state, DRAW.dealt(card))
            if state.phase is Phase.JOKER:
                assert {move.suit for move in legal_moves(state)} - {None} == stops
                assert (CONTINUE in legal_moves(state)) == bool(ways)
            if not ways:
                break
            if stops:
                state, happened = apply(state, CONTINUE)
            columns = zip(*ways, strict=True)
            agreed = tuple(suits[0] if len(set(suits)) == 1 else None for suits in columns)
            assert agreed_suits(state.readings) == agreed
            futures = [(reading.armed, reading.newest) for reading in state.readings]
            assert set(futures) == {(armed(way), way[-1]) for way in ways}
            assert len(futures) == len(set(futures))
            newly_armed = {event.suit for event in happened if isinstance(event, events.Armed)}
            assert newly_armed == frozenset.intersection(*map(armed, ways)) - armed_before
