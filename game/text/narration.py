"""What the table says: what just happened, what comes next, and what a hint advises."""

from collections.abc import Sequence

from ..bots import advise
from ..play import Step
from ..rules import ACE, Influence, Move, Outlook, Phase, Ranking, State
from ..rules import events as ev
from ..rules.prospects import cards_to_lead, certain_winner, lone_survivor
from .message import Message, Sentences, Value


def narrate(event: ev.Event, step: Step, names: Sequence[str], so_far: Sentences) -> Sentences:
    """Return what is said after this event. Who got the cards is added to the reason why."""
    match event:
        case ev.Earned(seat, count):
            return *so_far, Message("line.earned", name=names[seat - 1], n=count)
        case ev.Shared(seats):
            return *so_far, Message("line.shared", n=len(seats) // len(set(seats)))
    news = _news(event, step, names)
    return (news,) if news else so_far


def _news(event: ev.Event, step: Step, names: Sequence[str]) -> Message | None:
    player = names[step.before.player - 1]
    match event:
        case ev.Declared():
            return Message("line.declared", name=player)
        case ev.Drawn(_, _, Phase.OPENING | Phase.FINAL as phase):
            return Message(f"line.{phase}")
        case ev.Drawn(_, card, Phase.TURN) if card != ACE:
            return Message(
                "line.drew_joker" if card.is_joker else "line.drew", name=player, card=card
            )
        case ev.OpeningRoundEnded(again=True):
            return Message("line.opening_again")
        case ev.OpeningRoundEnded((starter,)):
            return Message("line.opening_starts", name=names[starter - 1])
        case ev.OpeningRoundEnded(contenders):
            return Message("line.opening_stay", n=len(contenders))
        case ev.JokerFixed(_, suit):
            return Message("line.fixed", suit=suit)
        case ev.Armed(suit):
            return Message("line.armed", suit=suit, influence=step.before.rules.influences.of(suit))
        case ev.InfluenceHappened(_, suit, influence, _, declared):
            key = "line.by_call" if declared else "line.by_pair"
            return Message(key, suit=suit, influence=influence)
        case ev.Named(_, suit):
            return Message("line.named", name=player, suit=suit)
        case ev.RunEnded(_, Phase.DEATH):
            return Message("line.survived")
        case ev.RunEnded(_, _, won) if step.before.named:
            return Message("line.hit" if won else "line.miss", suit=step.before.named)
        case ev.AceStruck(seat, busted):
            key = "line.busted" if busted else "line.spared"
            return Message(key, name=player, n=step.before.pile(seat))
    return None


def situation(state: State, names: Sequence[str]) -> Message:
    """Say what the acting seat is facing."""
    if state.phase is Phase.TURN:
        if winner := certain_winner(state):
            return Message("next.decided", name=names[winner - 1])
        if survivor := lone_survivor(state):
            by_cards = state.rules.ranking == Ranking.MOST_CARDS
            key = "next.alone_by_cards" if by_cards else "next.alone"
            return Message(key, name=names[survivor - 1], n=cards_to_lead(state, survivor))
    key = "next.turn_on" if state.phase is Phase.TURN and state.row else f"next.{state.phase}"
    count = state.to_draw or len(state.row)
    return Message(key, name=names[state.player - 1], n=count, suit=state.named or "")


def warning(state: State) -> Message | None:
    """Warn when a plain draw would leave only the Ace."""
    return Message("next.two_left") if state.phase is Phase.TURN and len(state.bank) == 2 else None


def prospect(outlook: Outlook, state: State, names: Sequence[str]) -> Message:
    """Say in a few words what an influence would do."""
    key: str = outlook.influence
    if outlook.influence is Influence.GIFT and outlook.target:
        key = "life" if outlook.target == state.player else "gift_to"
    elif outlook.influence is Influence.DEATH and outlook.target == state.player:
        key = "death_now" if state.phase is Phase.DEATH else "death_alone"
    name = names[outlook.target - 1] if outlook.target else ""
    return Message(f"tile.{key}", n=outlook.x, name=name)


def hint(state: State, names: Sequence[str]) -> tuple[Move, Sentences]:
    """Return the best bot's move, with a sentence that names it and one that gives its reason."""
    move, reason, figures = advise(state)
    values: dict[str, Value] = dict(figures)
    if isinstance(seat := figures.get("seat"), int):
        values["seat"] = names[seat - 1]
    name = names[move.seat - 1] if move.seat else ""
    what = Message(f"hint.move.{move.verb}", suit=move.suit or "", name=name)
    return move, (what, Message(f"hint.why.{reason}", **values))
