"""Takes the guesses of "Keep or lose?" while a round is played.

It goes by the cards that the players have seen, never by the engine's newer state. So a guess
that is made while a card lies face down always counts, and tells nobody anything about that card.
"""

from collections import Counter, deque
from dataclasses import replace
from random import Random

from ...bots.hunches import hunch
from ...rules import Phase
from ..dealer import derive
from ..devices import holders
from ..lazy_saving import LazySaver
from ..match import Match
from ..record import Step
from .guesses import Guess
from .scores import Scoreboard, verdict


class Guessing:
    """The guessing at one table. Its `Flow` drives it, and screens and phones read it.

    `scoreboard.standing` has the guesses on this turn, and `scoreboard.scores` the points.
    """

    def __init__(self, match: Match, saver: LazySaver, enabled: bool) -> None:
        self._match, self._saver = match, saver
        self.scoreboard = Scoreboard(match.record)
        self.results: dict[int, bool] = {}  # who was right, from the reveal until the next turn
        self.own_guesses: dict[str, bool] = {}  # each person's on this turn, by name
        self.right: Counter[str] = Counter()  # how many each person has had right, until taken
        self.enabled = False
        self._face_down: deque[Step] = deque()  # moves that are played, but not revealed yet
        self._is_paying = False  # the turn is decided, and the next one has not been shown yet
        self.switch(enabled)

    @property
    def turn(self) -> int:
        """A number that names the turn being guessed. A guess from afar says which it means."""
        return self.scoreboard.turn_began

    def may_guess(self, seat: int) -> bool:
        """Return whether a person in this seat can make or change a guess now."""
        return self._is_open_to(seat) and not self._match.seats[seat - 1].automatic

    def guess(
        self, seat: int, keeps: bool, turn: int | None = None, device: str | None = None
    ) -> bool:
        """Take a person's guess for every waiting seat on their device. Return if it counts.

        A team guesses as most of its members do, and a tie goes to the latest of them.
        """
        if turn not in (None, self.turn) or not self.may_guess(seat):
            return False
        seats = self._match.seats
        device = device if seats[seat - 1].members else seats[seat - 1].device
        for number, other in enumerate(seats, 1):
            guessers = [each for each in other.people if each.device == device]
            if number == seat and not guessers:  # a mouse beside the keyboard
                guessers = holders(device or "", other, seats)
            if guessers and self.may_guess(number):
                self.own_guesses |= {guesser.name: keeps for guesser in guessers}
                answers = [self.own_guesses.get(each.name) for each in other.people]
                has_most = answers.count(keeps) >= answers.count(not keeps)
                self._note(number, keeps if has_most else not keeps)
        return True

    def switch(self, enabled: bool) -> None:
        """Start or stop taking guesses. Those that have been made still count."""
        self.enabled = enabled
        self._set_may_grow(enabled and self.scoreboard.state.phase is not Phase.OVER)
        self._let_bots_guess()

    def played(self, step: Step) -> None:
        """Note a move that the players have yet to see."""
        self._face_down.append(step)

    def reveal(self, position: int) -> None:
        """Say that the players have seen the cards of so many moves, and pay off what is due."""
        while self._face_down and self.scoreboard.position < position:
            step = self._face_down.popleft()
            results = self.scoreboard.reveal(step)
            if (kept := verdict(step)) is not None:
                self.right.update(name for name, keeps in self.own_guesses.items() if keeps == kept)
                self.own_guesses = {}
                self.results, self._is_paying = results, True
            if step.after.phase is Phase.OVER:
                self._set_may_grow(False)
                self._saver.save()

    def caught_up(self) -> None:
        """Say that every move has been shown to its end, so that a new turn can be guessed."""
        self.reveal(len(self._match.record.moves))
        if self.scoreboard.state.phase is not Phase.GIFT:
            self.results, self._is_paying = {}, False
        self._let_bots_guess()

    def _is_open_to(self, seat: int) -> bool:
        return self.enabled and not self._is_paying and self.scoreboard.allows(seat)

    def _let_bots_guess(self) -> None:
        match, state = self._match, self.scoreboard.state
        for number, seat in enumerate(match.seats, 1):
            if seat.bot and self._is_open_to(number):
                # The same numbers all through a turn, so only the cards change a bot's mind.
                rng = Random(derive("guess", match.seed, match.notes.round, self.turn, number))
                self._note(number, hunch(seat.bot, state, number, rng))

    def _note(self, seat: int, keeps: bool) -> None:
        if self.scoreboard.standing.get(seat) == keeps:
            return
        self.scoreboard.standing[seat] = keeps
        guesses, turn = self._match.record.guesses, self.turn
        others = [old for old in guesses.made if old.seat != seat or old.position < turn]
        made = (*others, Guess(self.scoreboard.position, seat, keeps))
        self._match.note_guesses(replace(guesses, made=made))
        if not self._match.seats[seat - 1].bot:  # a bot would make the same guess again
            self._saver.note_guess()

    def _set_may_grow(self, may_grow: bool) -> None:
        guesses = self._match.record.guesses
        if guesses.may_grow != may_grow:
            self._match.note_guesses(replace(guesses, may_grow=may_grow))
            if not may_grow:
                self._saver.note_guess()
