"""What a move is said to do is what the engine then does."""

from fractions import Fraction
from typing import get_args

from game.play import Record, choices
from game.play.simulation import simulate
from game.play.stakes import percent
from game.rules import ACE, DRAW, Move, Phase, Rules, Verb, apply, legal_moves
from game.rules import events as ev


def is_true(choice, state, move):
    safe_card = next((card for card in state.bank if card != ACE), ACE)
    after, events = apply(state, move.dealt(safe_card) if move.takes_card else move)
    match choice:
        case choices.Draw(bank):
            return not after.declared and bank == len(state.bank)
        case choices.Declare():
            return events[0] == ev.Declared(state.player)
        case choices.FaceDeath(cards):
            return state.phase is Phase.DEATH and cards == state.to_draw
        case choices.TakeFinalCard():
            return events[1] == ev.Earned(state.player, 1) and after.phase is Phase.OVER
        case choices.Stop(effect, is_only_stop):
            happened = ev.InfluenceHappened(state.player, *effect[:3], state.declared)
            others = {other.verb for other in legal_moves(state) if other != move}
            return happened in events and is_only_stop == (Verb.STOP not in others)
        case choices.PlayOn(jokers):
            fixed = tuple(event.suit for event in events if isinstance(event, ev.JokerFixed))
            return (after.phase, after.row, fixed) == (Phase.TURN, state.row, jokers)
        case choices.Give(seat, cards, pile):
            return events[0] == ev.Earned(seat, cards) and after.pile(seat) == pile + cards
        case choices.Summon(suit, hits):
            found = ev.RunEnded(state.player, Phase.SUMMON, won=True)
            winning = [card for card in after.bank if found in apply(after, DRAW.dealt(card))[1]]
            return after.named is suit and hits == len(winning)


def test_every_kind_of_choice_comes_up_and_is_true():
    seen = set()
    for record, _ in simulate(25, ["random", "bull", "mouse"], Rules(jokers=True), seed=1):
        for state in (step.before for step in record.steps()):
            for move in legal_moves(state):
                choice = choices.choice_of(state, move)
                assert is_true(choice, state, move), choice
                seen.add(type(choice))
    assert seen == set(get_args(choices.Choice))


def test_a_summon_of_one_card_has_the_chance_of_its_hits():
    state = Record(("Ada", "Bo"), moves=(Move.parse("last 2D"),), first=1).state()
    assert choices.choice_of(state, Move.parse("name D")).percent == percent(Fraction(11, 51))
