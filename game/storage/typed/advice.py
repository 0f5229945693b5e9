"""Says why a readable move, or a claim of who won, does not fit the game, and the likely slip."""

from ...play.record import Step
from ...reading.node import Node
from ...reading.wording import either, printable
from ...rules import Influence, Move, Phase, State, Verb, legal_moves
from ...rules.events import InfluenceHappened
from .names import Names
from .phrases import TypedMove
from .words import Word, split

WINNER_KEYS = ("winner", "winners", "won", "wonby", "winner(s)")
_NOBODY = {"none", "nobody", "no", "null", "~", "?", "tbd", "unfinished"}
_SHARED = {"tie", "tied", "draw", "shared"}
_LONGEST_CLAIM = 1000  # characters that are looked at
_ENOUGH_LINES = 4  # to show a habit of writing one turn on each


def ambiguous(moves: list[Move], names: Names) -> str:
    choices = either(f"'{move}'" for move in moves)
    if moves[0].seat is not None:
        name = printable(names.players[moves[0].seat - 1])
        return f"more than one player could be {name}: write {choices}"
    return f"this could be more than one move: write {choices}"


def wrong_player(typed: TypedMove, state: State, previous: Step | None, names: Names) -> str:
    named, acting = names.of(typed.seats[0]), names.of(state.player)
    problem = f"the line names {named}, but it is {acting}'s move"
    if state.phase is Phase.OPENING:
        return f"{problem} in the opening draw"
    if previous is None:
        return f"{problem}: correct the name, or 'first'"
    if state.phase in (Phase.GIFT, Phase.NAME, Phase.JOKER):
        choices = either(f"'{move}'" for move in legal_moves(state))
        return f"{problem}: add {acting}'s choice before it, which is {choices}"
    if state.phase in (Phase.DEATH, Phase.SUMMON) and previous.before.player == state.player:
        return f"{problem}: the {state.phase.upper()} is not over, so add the missing card"
    if state.row:
        return f"{problem}: {_turn_goes_on(previous, acting)}"
    if not typed.follows_name:
        ended = f"{named}'s turn ended with '{previous.move}'"
        return f"{problem}: {ended}, so correct that, or start a line for {acting} here"
    if set(typed.seats) <= state.out:
        return f"{problem}: {named} drew the Ace and is out, so correct the name"
    return f"{problem}: correct the name, or add {acting}'s turn before it"


def unasked(move: Move, state: State, previous: Step | None, names: Names) -> str | None:
    """Return advice for an answer to a question that the game did not ask, if there is any."""
    if move.verb is Verb.NAME and state.phase is Phase.TURN and not state.row:
        return "no SUMMON waits for a suit, so remove it, or add the rank if it is a card"
    if move.takes_card or previous is None or previous.before.phase is Phase.OPENING:
        return None
    if move.verb is Verb.GIVE and state.phase is not Phase.GIFT and _was_a_gift(previous):
        return f"only one player could get that gift, so the game does not ask; remove '{move}'"
    if move.verb in (Verb.STOP, Verb.CONTINUE):
        if state.phase is not Phase.JOKER:
            return f"no joker leaves a choice here, so the game does not ask; remove '{move}'"
    elif state.phase is Phase.TURN and state.row:
        return _turn_goes_on(previous, names.of(state.player))
    return None


def no_opening_draw(first: int) -> str:
    """Return the advice for a record that needs `first`, with the seat to suggest."""
    problem = "the record has no 'first', so its first cards are read as the opening draw"
    return f"{problem}; if there was none, add a line such as 'first: {first}'"


def lone_survivors_slip(
    steps: list[tuple[TypedMove, Step]], names: Names
) -> tuple[int, str] | None:
    """Return the line and the advice, if a lone survivor's turn runs on into the next line.

    That player's name fits every line, so only a habit of one turn a line shows the slip.
    """
    starts = [
        index
        for index, (typed, step) in enumerate(steps)
        if typed.follows_name and step.before.phase is not Phase.OPENING
    ]
    midway = [index for index in starts if steps[index][1].before.row]
    if not midway:
        return None
    # One slip can put all the later lines out of step, so then only the earlier ones count.
    whole_turns = len(starts) if len(midway) == 1 else starts.index(midway[0])
    typed, step = steps[midway[0] - 1]
    if whole_turns < _ENOUGH_LINES or step.after.others() or step.after.phase is not Phase.TURN:
        return None
    hint = _turn_goes_on(step, names.of(step.after.player))
    return typed.line, f"the lines before this one are whole turns, but {hint}"


def _turn_goes_on(previous: Step, player: str) -> str:
    """Return the advice for a move that was meant to end a turn, and did not."""
    problem = f"'{previous.move}' did not end {player}'s turn"
    if previous.move.verb is not Verb.DRAW:
        return f"{problem}, so add the missing card"
    return f"{problem}; if it was the last card, write 'last {previous.move.card}'"


def _was_a_gift(step: Step) -> bool:
    influences = (event for event in step.events if isinstance(event, InfluenceHappened))
    return any(event.influence is Influence.GIFT for event in influences)


def winner_warning(claim: Node, state: State, names: Names) -> str | None:
    """Return a warning if `claim`, the value of a `winner` key, is not how the game ended."""
    words, winners = _words_of(claim), state.winners()
    if not words or _agrees(words, winners, names):
        return None
    if not winners:
        truth = f"the game is not over, and it is {names.of(state.player)}'s move"
    elif len(winners) == 1:
        truth = f"by the moves, {names.of(winners[0])} won"
    else:
        truth = f"by the moves, {' and '.join(map(names.of, winners))} share the win"
    return claim.message(f"warning: {truth}; check this line and the moves")


def _words_of(claim: Node) -> list[Word]:
    items = claim.content if isinstance(claim.content, list | tuple) else [claim]
    texts = (item.content[:_LONGEST_CLAIM] for item in items if isinstance(item.content, str))
    return split(", ".join(texts)[:_LONGEST_CLAIM])


def _agrees(words: list[Word], winners: tuple[int, ...], names: Names) -> bool:
    # Seats count only if there are no names, since `Ada, 23 cards` has a number too.
    for find in (names.name_at, names.number_at):
        claimed, index = [], 0
        while index < len(words):
            mention = find(words, index)
            if mention:
                claimed.append(set(mention.seats))
            index = mention.end if mention else index + 1
        if not claimed:
            continue
        all_won = all(seats.intersection(winners) for seats in claimed)
        if all_won and set(winners) <= set().union(*claimed):
            return True
        if not any(name.isdigit() for name in names.players):
            return False
    if words[0].text in _SHARED:
        return len(winners) > 1
    return words[0].text in _NOBODY and not winners
