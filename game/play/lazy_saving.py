"""When a round is saved: a person's move at once, and moves that follow from the seed later."""

from ..rules import Move, Phase
from .match import Match
from .record import Record, Step

SAVE_EVERY = 10  # seconds, while only bots play: their moves follow from the seed anyway


class LazySaver:
    """Plays moves in a match, and puts off saving those that a crash could not change."""

    def __init__(self, match: Match) -> None:
        self._match = match
        # What must be on the disk before another card is revealed. All that has been played
        # since follows from the seed, so it would be played the same way again after a crash.
        self.must_keep: Record = match.record
        self._is_saved = True
        self._since_save = 0.0  # seconds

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
            self.must_keep = match.record
        return step

    def update(self, seconds: float) -> None:
        """Let real time pass."""
        self._since_save += seconds

    def is_due(self, waits_for_person: bool) -> bool:
        """Whether there are unsaved moves that should be written now."""
        return not self._is_saved and (waits_for_person or self._since_save >= SAVE_EVERY)

    def save(self) -> None:
        """Have any unsaved moves written. Nothing waits for that."""
        if not self._is_saved:
            self._is_saved, self._since_save = True, 0
            self._match.save_again()
