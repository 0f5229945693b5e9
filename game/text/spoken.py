"""What is said aloud at the table: each event, each question, and the standings with the odds.

A `Card` among a message's values is meant to be named in full, as `card_name` does.
"""

from collections import Counter
from collections.abc import Sequence

from ..play import Step, choices
from ..play.stakes import ace_chance, percent, telling_chance
from ..rules import Arming, Card, Move, Phase, State, Suit, outlook
from ..rules import events as ev
from .message import Message, Sentences, Value
from .narration import narrate, play_on, prospect, situation

_COURT = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def card_name(card: Card) -> Message:
    """Name a card in full, such as "Queen of Hearts"."""
    suit = card.suits[0]
    if card.is_joker:
        return Message("speech.card.red_joker" if suit.is_red else "speech.card.black_joker")
    return Message(f"speech.card.{_COURT.get(card.rank, 'plain')}", rank=card.rank, suit=suit)


def announce(event: ev.Event, step: Step, names: Sequence[str]) -> Sentences:
    """Say what this event is. It gives away nothing that a later event of the step will show."""
    if step.before.phase is Phase.OPENING and not isinstance(event, ev.TurnStarted):
        return _opening(event, step, names)
    influences = step.before.rules.influences
    match event:
        case ev.Declared(seat):
            return (_event("declared", name=names[seat - 1]),)
        case ev.Drawn(seat, card, Phase.TURN | Phase.FINAL):
            return (_event("drawn", name=names[seat - 1], card=card),)
        case ev.Drawn(_, card):
            return (_event("forced", card=card),)
        case ev.Armed(suit):
            return (_event("armed", suit=suit, influence=influences.of(suit)),)
        case ev.InfluenceHappened(_, suit, influence, _, declared):
            return (_event("influence" if declared else "by_pair", suit=suit, influence=influence),)
        case ev.Named(seat, suit):
            return (_event("named", name=names[seat - 1], suit=suit),)
        case ev.RunEnded(seat, Phase.DEATH):
            return (_event("survived", name=names[seat - 1]),)
        case ev.RunEnded(won=won):
            return (_event("found" if won else "missed"),)
        case ev.AceStruck(seat, busted=True):
            busted, why = _event("busted", name=names[seat - 1]), narrate(event, step, names)
            return (busted, why) if why else (busted,)
        case ev.AceStruck():
            return (Message("line.spared"), _event("missed"))
        case ev.Earned(seat, count):
            return (_earned(seat, count, step.after, names),)
        case ev.Shared(seats):
            return tuple(_earned(seat, n, step.after, names) for seat, n in Counter(seats).items())
        case ev.Returned(count):
            return (_event("returned", n=count),)
        case ev.TurnStarted(seat):
            turn = _event("turn", name=names[seat - 1])
            facing = situation(step.after, names, with_odds=False)
            return (turn, facing) if facing else (turn,)
        case ev.GameEnded():  # the ceremony names the winner
            return (_event("over"),)
    reason = narrate(event, step, names)
    return (reason,) if reason else ()


def _opening(event: ev.Event, step: Step, names: Sequence[str]) -> Sentences:
    """The cards of the opening draw turn over together, so they are told when the round ends."""
    if not isinstance(event, ev.OpeningRoundEnded) or step.move.card is None:
        return ()
    drawn = zip(step.before.contenders, (*step.before.row, step.move.card), strict=True)
    cards = [_event("opening", name=names[n - 1], card=card) for n, card in drawn]
    outcome = narrate(event, step, names)
    return (*cards, outcome) if outcome else tuple(cards)


def _event(key: str, **values: Value) -> Message:
    return Message(f"speech.event.{key}", **values)


def _earned(seat: int, count: int, after: State, names: Sequence[str]) -> Message:
    return _event("earned", name=names[seat - 1], n=count, pile=after.pile(seat))


def question(state: State, names: Sequence[str]) -> Sentences:
    """Address the acting player, and say what there is to decide."""
    name = names[state.player - 1]
    if state.phase is Phase.TURN:
        key = "speech.ask.row" if state.row else "speech.ask.no_row"
        return (Message(key, name=name, n=len(state.row)),)
    address, facing = Message("speech.ask.player", name=name), situation(state, names, False)
    return (address, facing) if facing else (address,)


def answer(move: Move, state: State, names: Sequence[str], with_odds: bool) -> Message:
    """Name one answer to a question about a joker, a GIFT or a SUMMON."""
    match choices.choice_of(state, move):
        case choices.Stop(effect):
            return Message("speech.ask.stop", suit=effect.suit, influence=effect.influence)
        case choices.Give(seat, pile=pile):
            return Message("speech.ask.give", name=names[seat - 1], n=pile)
        case choices.Summon(suit, percent=chance) if with_odds:
            return Message("speech.ask.name_odds", suit=suit, n=chance)
        case choices.Summon(suit):
            return Message(f"suit.{suit.name.lower()}")
        case choices.PlayOn() as choice:
            return play_on(choice)
    raise ValueError(f"{move} answers no question")


def standings(state: State, names: Sequence[str]) -> Sentences:
    """Give every pile, from first place to last."""
    places, piles = state.places(), []
    for seat in sorted(state.seats, key=lambda seat: places[seat - 1]):
        key = "speech.status.pile_out" if seat in state.out else "speech.status.pile"
        piles.append(Message(key, name=names[seat - 1], n=state.pile(seat)))
    return tuple(piles)


def stakes(state: State, with_odds: bool) -> Sentences:
    """Give the bank, the chance of the Ace, the row, and what each suit would do now."""
    told = [Message("speech.status.bank", n=len(state.bank))]
    if with_odds and (chance := ace_chance(state)) is not None:
        if state.phase in (Phase.DEATH, Phase.SUMMON):
            told.append(Message("speech.status.ace_in_run", n=percent(chance)))
        else:
            told.append(Message("speech.status.ace", n=chance.denominator))
    if state.row:
        told.append(Message("speech.status.row"))
        told += [_event("forced", card=card) for card in state.row]
    if state.phase in (Phase.TURN, Phase.JOKER):
        for suit in Suit:
            told += _suit_outlook(state, suit, with_odds)
    return tuple(told)


def _suit_outlook(state: State, suit: Suit, with_odds: bool) -> list[Message]:
    now = outlook(state, suit)
    told = [Message("speech.status.suit", suit=suit, influence=now.influence), prospect(now, state)]
    if now.armed is not Arming.NO:
        told.append(Message(f"speech.status.armed_{now.armed}"))
    if with_odds and (chance := telling_chance(state, suit)) is not None:
        told.append(Message("speech.status.chance", n=chance))
    return told
