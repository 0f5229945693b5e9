"""What each person did at a table. An evening's titles are earned from it."""

from collections import Counter
from collections.abc import Iterable, Mapping

from ...rules import Move, Phase, Verb
from ..record import Step
from ..seats import Member


class Deeds:
    """Counts deeds by (name, deed), until they are taken."""

    def __init__(self) -> None:
        self._counts = Counter[tuple[str, str]]()
        self._right = Counter[str]()  # the right guesses that have been taken

    def note_choice(self, step: Step, wishes: Mapping[str, Move], is_team: bool) -> None:
        """Count what people pressed for a move. `wishes` are in the order of their coming."""
        if wishes and is_team:
            self._counts[next(iter(wishes)), "first_vote"] += 1
        for name, wish in wishes.items():
            if step.before.phase is Phase.TURN:
                self._counts[name, "last" if wish.verb is Verb.LAST else "draw"] += 1
        self._counts.update((name, "outvoted") for name in outvoted(step, wishes))

    def note_cheer(self, people: Iterable[Member], boo: bool) -> None:
        self._counts.update((person.name, "boo" if boo else "cheer") for person in people)

    def take(self, right: Counter[str]) -> Counter[tuple[str, str]]:
        """Return what is new. `right` has everyone's right guesses so far."""
        counts, self._counts = self._counts, Counter()
        for name, count in (right - self._right).items():
            counts[name, "right_guess"] = count
        self._right = right.copy()
        return counts


def outvoted(step: Step, wishes: Mapping[str, Move]) -> dict[str, Move]:
    """Return the wishes that differ from the move that was made."""
    made = step.move._replace(card=None)
    return {name: wish for name, wish in wishes.items() if wish != made}
