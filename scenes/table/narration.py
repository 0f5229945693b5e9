"""The table's two lines: what just happened and why, and what comes next."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots import advise
from game.play import Step
from game.rules import ACE, Influence, Outlook, Phase, Ranking, State, Suit
from game.rules import events as ev
from game.rules.prospects import cards_to_lead, certain_winner, lone_survivor

from ..kit.words import influence_name, say


class Note(NamedTuple):
    """The table's second line."""

    text: str
    urgent: bool = False
    alone: bool = False  # it needs the first line's room too


def narrate(event: ev.Event, step: Step, names: Sequence[str], line: str) -> str:
    """The line after this event. A consequence is added to the cause that is already there."""
    player = names[step.before.player - 1]
    match event:
        case ev.Declared():
            return say("line.declared", name=player)
        case ev.Drawn(_, _, Phase.OPENING):
            return say("line.opening")
        case ev.Drawn(_, _, Phase.FINAL):
            return say("line.final")
        case ev.Drawn(_, card, Phase.TURN) if card != ACE:
            what = say("line.a_joker") if card.is_joker else card.rank + card.suits[0].symbol
            return say("line.drew", name=player, card=what)
        case ev.OpeningRoundEnded(contenders, again):
            key = "again" if again else "starts" if len(contenders) == 1 else "stay"
            return say(f"line.opening_{key}", name=names[contenders[0] - 1], n=len(contenders))
        case ev.JokerFixed(_, suit):
            return say("line.fixed", suit=suit.symbol)
        case ev.Armed(suit):
            influence = influence_name(step.before.rules.influences.of(suit))
            return say("line.armed", suit=suit.symbol, influence=influence)
        case ev.InfluenceHappened(_, suit, influence, _, declared):
            key = "line.by_call" if declared else "line.by_pair"
            return say(key, suit=suit.symbol, influence=influence_name(influence))
        case ev.Named(_, suit):
            return say("line.named", name=player, suit=suit.symbol)
        case ev.RunEnded(_, Phase.DEATH):
            return say("line.survived")
        case ev.RunEnded(_, _, won) if step.before.named:
            return say("line.hit" if won else "line.miss", suit=step.before.named.symbol)
        case ev.AceStruck(seat, busted):
            return say(
                "line.busted" if busted else "line.spared", name=player, n=step.before.pile(seat)
            )
        case ev.Earned(seat, count):
            return f"{line} {say('line.earned', name=names[seat - 1], n=count)}".strip()
        case ev.Shared(seats):
            return f"{line} {say('line.shared', n=len(seats) // len(set(seats)))}"
    return line


def situation(state: State, names: Sequence[str]) -> str:
    """What the acting seat is facing."""
    if state.phase is Phase.TURN and (finale := _finale(state, names)):
        return finale
    key = "turn_on" if state.phase is Phase.TURN and state.row else state.phase
    suit = state.named.symbol if state.named else ""
    return say(
        f"next.{key}", name=names[state.player - 1], n=state.to_draw or len(state.row), suit=suit
    )


def _finale(state: State, names: Sequence[str]) -> str:
    if winner := certain_winner(state):
        return say("next.decided", name=names[winner - 1])
    if survivor := lone_survivor(state):
        key = (
            "next.alone"
            if state.rules.ranking == Ranking.SURVIVORS_FIRST
            else "next.alone_by_cards"
        )
        return say(key, name=names[survivor - 1], n=cards_to_lead(state, survivor))
    return ""


def warning(state: State) -> str:
    return say("next.two_left") if state.phase is Phase.TURN and len(state.bank) == 2 else ""


def prospect(outlook: Outlook, state: State, names: Sequence[str]) -> str:
    """What an influence would do, in a few words."""
    name = names[outlook.target - 1] if outlook.target else ""
    key: str = outlook.influence
    if outlook.influence is Influence.GIFT and outlook.target:
        key = "life" if outlook.target == state.player else "gift_to"
    elif outlook.influence is Influence.DEATH and outlook.target == state.player:
        key = "death_now" if state.phase is Phase.DEATH else "death_alone"
    return say(f"tile.{key}", n=outlook.x, name=name)


def hint(state: State, names: Sequence[str]) -> tuple[str, str]:
    """The best bot's move, and its reason."""
    move, reason, figures = advise(state)
    values = {
        key: value.symbol
        if isinstance(value, Suit)
        else names[value - 1]
        if key == "seat"
        else value
        for key, value in figures.items()
    }
    what = say(
        f"hint.move.{move.verb}",
        suit=move.suit and move.suit.symbol,
        name=move.seat and names[move.seat - 1],
    )
    return str(move), say("hint.line", move=what, why=say(f"hint.why.{reason}", **values))
