"""When a turn can be guessed, how it ends, and who was right."""

from collections.abc import Sequence
from itertools import islice

from ...rules import Phase, State
from ...rules import events as ev
from ..record import Record, Step
from .guesses import Guess, GuessScore


def is_in_doubt(state: State) -> bool:
    """Return whether cards that are still to come decide if the acting player gains any.

    They do not in the opening draw, in a GIFT, or where the Ace or the last card is certain.
    At a joker question the answer may decide, so guessing rests until the turn goes on.
    """
    if state.phase is Phase.TURN:
        return len(state.bank) > 1
    if state.phase is Phase.DEATH:
        return len(state.bank) > state.to_draw
    if state.phase is Phase.SUMMON and state.named:
        return state.bank.hits(state.named) > 0
    return state.phase is Phase.NAME


def verdict(step: Step) -> bool | None:
    """Return whether the acting player gains cards, or None if this move does not decide it."""
    if step.before.phase in (Phase.OPENING, Phase.GIFT):
        return None
    player = step.before.player
    if step.after.pile(player) > step.before.pile(player):
        return True
    ends_turn = any(isinstance(event, ev.TurnStarted | ev.GameEnded) for event in step.events)
    if ends_turn or step.after.phase is Phase.GIFT:
        return False
    return None


class Scoreboard:
    """The guesses and scores of a round, as far as its moves have been revealed."""

    def __init__(self, record: Record, position: int | None = None) -> None:
        """Start after so many of the record's moves, or after all of them."""
        self.state = record.start()  # the position that has been revealed
        self.position = 0  # the number of moves that led to it
        self.turn_began = 0  # the position after the move that decided the turn before
        self.ended_badly = False  # that turn lost its row, or sent a DEATH to someone
        self.standing: dict[int, bool] = {}  # each seat's guess on this turn: True for "keep"
        self.scores = dict.fromkeys(self.state.seats, GuessScore())  # by seat, over the match
        self.scores.update(zip(self.state.seats, record.guesses.earlier, strict=False))
        self._recorded: dict[int, list[Guess]] = {}  # by position
        for guess in record.guesses.made:
            self._recorded.setdefault(guess.position, []).append(guess)
        self._add_recorded()
        for step in islice(record.steps(), position):
            self.reveal(step)

    def allows(self, seat: int) -> bool:
        """Return whether the rules of guessing let this seat guess now."""
        return seat in self.scores and seat != self.state.player and is_in_doubt(self.state)

    def reveal(self, step: Step) -> dict[int, bool]:
        """Go on by one move. If it decides the turn, return for each guesser if they were right."""
        keeps, results = verdict(step), {}
        self.state, self.position = step.after, self.position + 1
        if keeps is not None:
            results = {seat: guess == keeps for seat, guess in self.standing.items()}
            self.standing, self.turn_began = {}, self.position
            self.ended_badly = not keeps or step.after.phase is Phase.DEATH
        for seat, was_right in results.items():
            self.scores[seat] = self.scores[seat].after(was_right)
        self._add_recorded()
        return results

    def _add_recorded(self) -> None:
        for guess in self._recorded.get(self.position, ()):
            if self.allows(guess.seat):
                self.standing[guess.seat] = guess.keeps


def guess_scores(record: Record) -> tuple[GuessScore, ...]:
    """Return each seat's score over the match so far, seat 1 first. Empty if nobody has guessed."""
    if not record.guesses.made and not record.guesses.earlier:
        return ()
    return tuple(Scoreboard(record).scores.values())


def best_guessers(scores: Sequence[GuessScore]) -> tuple[int, ...]:
    """Return the seats with the most points and, among those, the longest streak.

    >>> best_guessers([GuessScore(3, 0, 1), GuessScore(3, 0, 2), GuessScore(2, 2, 2)])
    (2,)
    """
    ranks = {seat: (one.points, one.best_streak) for seat, one in enumerate(scores, 1)}
    best = max(ranks.values(), default=None)
    return tuple(seat for seat, rank in ranks.items() if rank == best and scores[seat - 1].points)
