"""The few words that the table says: why something happened, what is asked, and hints."""

from collections.abc import Sequence

from ..bots.advice import Figures, advise
from ..play import Match, Step
from ..play.choices import PlayOn
from ..play.stakes import percent, summon_odds
from ..rules import ACE, Influence, Move, Outlook, Phase, Ranking, State
from ..rules import events as ev
from ..rules.prospects import cards_to_lead, certain_winner, lone_survivor
from .message import Message, Sentences, Value


def narrate(event: ev.Event, step: Step, names: Sequence[str]) -> Message | None:
    """Return the reason for this event, where the picture alone would not give it."""
    match event:
        case ev.OpeningRoundEnded(again=True):
            drew_the_ace = ACE in (*step.before.row, step.move.card)
            return Message("line.opening_ace" if drew_the_ace else "line.opening_again")
        case ev.OpeningRoundEnded((starter,)):
            return Message("line.opening_starts", name=names[starter - 1])
        case ev.OpeningRoundEnded(contenders):
            return Message("line.opening_stay", n=len(contenders))
        case ev.JokerFixed(_, suit):
            return Message("line.fixed", suit=suit)
        case ev.InfluenceHappened(suit=suit, declared=False):
            return Message("line.by_pair", suit=suit)
        case ev.RunEnded(phase=Phase.SUMMON, won=False):
            return Message("line.miss")
        case ev.AceStruck(busted=False):
            return Message("line.spared")
        case ev.AceStruck():
            return _share_out(step, names)
    return None


def _share_out(step: Step, names: Sequence[str]) -> Message | None:
    """Say where a busted player's row goes."""
    heirs = step.before.others()
    if not (heirs and step.before.row):
        return None
    each = step.after.pile(heirs[0]) - step.before.pile(heirs[0])
    if not each:
        return Message("line.too_few")
    if len(heirs) == 1:
        return Message("line.shared_by_one", name=names[heirs[0] - 1])
    return Message("line.shared", n=each)


def extra_deck(match: Match) -> Message | None:
    """Say so if the latecomers will make the next round's bank bigger."""
    rules, seats = match.record.rules, len(match.seats)
    decks = rules.decks_for(seats + len(match.notes.waiting))
    return Message("line.extra_deck", decks=decks) if decks > rules.decks_for(seats) else None


def play_on(choice: PlayOn) -> Message:
    """Name the choice to play on, with what that makes of the jokers."""
    match choice.jokers:
        case ():
            return Message("prompt.go_on")
        case (suit,):
            return Message("prompt.go_on_joker", suit=suit)
    return Message("prompt.go_on_jokers", suits=" ".join(suit.symbol for suit in choice.jokers))


def situation(state: State, names: Sequence[str], with_odds: bool) -> Message | None:
    """Say what the acting seat is facing. An ordinary turn needs no words."""
    name = names[state.player - 1]
    match state.phase:
        case Phase.TURN:
            return _finale(state, names)
        case Phase.DEATH:
            return Message("next.death", name=name, n=state.to_draw + len(state.row))
        case Phase.SUMMON if state.named and with_odds:
            chance = percent(summon_odds(state, state.named).found)
            return Message("next.summon_odds", suit=state.named, n=chance)
        case Phase.OVER:
            return None
    return Message(f"next.{state.phase}", name=name, n=state.to_draw, suit=state.named or "")


def waiting_note(state: State, names: Sequence[str]) -> Message | None:
    """Say what those who wait should know: a DEATH's stakes, or how the game can end."""
    return situation(state, names, False) if state.phase in (Phase.TURN, Phase.DEATH) else None


def _finale(state: State, names: Sequence[str]) -> Message | None:
    winner = certain_winner(state)
    if len(state.bank) == 1 and winner != state.player:
        return Message("next.ace_left")
    if winner:
        return Message("next.decided", name=names[winner - 1])
    if len(state.bank) == 2:
        return Message("next.two_left")
    if survivor := lone_survivor(state):
        name, needed = names[survivor - 1], cards_to_lead(state, survivor)
        if state.rules.ranking == Ranking.MOST_CARDS:
            return Message("next.alone_by_cards", name=name, n=needed)
        if needed > state.unearned:
            return Message("next.alone_outlast", name=name)
        return Message("next.alone", name=name, n=needed)
    return None


def prospect(outlook: Outlook, state: State) -> Message:
    """Say in a few words what an influence would do."""
    is_alone = not state.others()
    if outlook.influence is Influence.GIFT and is_alone:
        return Message("tile.life", n=outlook.x)  # there is nobody to give to
    if outlook.influence is Influence.DEATH and is_alone:
        return Message("tile.death_alone", n=outlook.x)
    return Message(f"tile.{outlook.influence}", n=outlook.x)


def hint(state: State, names: Sequence[str]) -> tuple[Move, Sentences]:
    """Return the best bot's move, with a sentence that names it and one that gives its reason."""
    move, reason, figures = advise(state)
    name = names[move.seat - 1] if move.seat else ""
    what = Message(f"hint.move.{move.verb}", suit=move.suit or "", name=name)
    return move, (what, Message(f"hint.why.{reason}", **with_name(figures, names)))


def with_name(figures: Figures, names: Sequence[str]) -> dict[str, Value]:
    """Return the figures behind a reason, with a player's name in place of the seat's number."""
    values: dict[str, Value] = dict(figures)
    if isinstance(seat := figures.get("seat"), int):
        values["seat"] = names[seat - 1]
    return values
