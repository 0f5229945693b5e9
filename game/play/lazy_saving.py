"""When a round is saved: a person's move at once, and guesses and the bots' moves later."""

from ..rules import Move, Phase
from .match import Match
from .record import Record, Step

SAVE_EVERY = 10  # seconds, while only bots play: their moves follow from the seed anyway
SAVE_GUESS_AFTER = 1.0  # seconds, in which more guesses come, and often a move that saves them all


class LazySaver:
    """Plays moves in a match, and puts off saving those that a crash could not change."""

    def __init__(self, match: Match) -> None:
        self._match = match
        # What must be on the disk before another card is revealed. All that has been played
        # since follows from the seed, so it would be played the same way again after a crash.
        self.must_keep: Record = match.record
        self._is_saved = True
        self._since_save = 0.0  # seconds
        self._guess_age: float | None = None  # of the oldest guess that is not saved

    def play(self, move: Move, follows_from_seed: bool) -> Step:
        """Play the move, and save it at once unless that can wait."""
        match = self._match
        is_first = not match.record.moves  # its save holds the seed
        seats_changed = match.notes != self.must_keep.match
        # After a crash, the person could take the seat back knowing the stand-in's cards.
        is_stand_in = match.seats[match.state.player - 1].away
        save_now = not follows_from_seed or is_first or seats_changed or is_stand_in
        step = match.play(move, save=save_now)
        self._is_saved = save_now or step.after.phase is Phase.OVER
        if save_now:
            self.must_keep, self._guess_age = match.record, None
        return step

    def note_guess(self) -> None:
        self._guess_age = self._guess_age or 0.0

    def update(self, seconds: float) -> None:
        self._since_save += seconds
        if self._guess_age is not None:
            self._guess_age += seconds
            if self._guess_age >= SAVE_GUESS_AFTER:
                self.save()

    def is_due(self, waits_for_person: bool) -> bool:
        """Whether there are unsaved moves that should be written now."""
        return not self._is_saved and (waits_for_person or self._since_save >= SAVE_EVERY)

    def save(self) -> None:
        """Have any unsaved moves and guesses written. Nothing waits for that."""
        if not self._is_saved or self._guess_age is not None:
            self._is_saved, self._since_save, self._guess_age = True, 0, None
            self._match.save_again()
