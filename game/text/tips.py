"""One line for each rare thing, the first time that it happens."""

from collections.abc import Callable, Iterable

from ..play import Step
from ..rules import Phase
from ..rules import events as ev
from .message import Message


class Tips:
    """Gives each tip once. `remember` is told of each, so that a later launch can leave it out."""

    def __init__(
        self, given: Iterable[str] = (), remember: Callable[[str], None] | None = None
    ) -> None:
        self._given = set(given)
        self._remember = remember
        self._due: str | None = None

    def watch(self, step: Step) -> None:
        """Note the last rare thing in this move that has not been explained yet."""
        topics = (_topic(event) for event in reversed(step.events))
        self._due = next((topic for topic in topics if topic and topic not in self._given), None)

    def take(self) -> Message | None:
        """Return the tip that is due, if any, and count it as given."""
        topic, self._due = self._due, None
        if topic is None:
            return None
        self._given.add(topic)
        if self._remember:
            self._remember(topic)
        return Message(f"tip.{topic}")


def _topic(event: ev.Event) -> str | None:
    match event:
        case ev.AceStruck(_, busted):
            return "ace" if busted else "ace_in_summon"
        case ev.InfluenceHappened(influence=influence):
            return influence
        case ev.Armed():
            return "armed"
        case ev.JokerFixed():
            return "fixed"
        case ev.Drawn(_, card, Phase.TURN) if card.is_joker:
            return "joker"
        case ev.TurnStarted(_, Phase.FINAL):
            return "final"
    return None
