"""One line for each rare thing, the first time that it happens."""

from collections.abc import Callable, Iterable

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

    def take(self, event: ev.Event) -> Message | None:
        """Return the tip for this event if it has not been given yet, and count it as given."""
        topic = _topic(event)
        if topic is None or topic in self._given:
            return None
        self._given.add(topic)
        if self._remember:
            self._remember(topic)
        return Message(f"tip.{topic}")


def _topic(event: ev.Event) -> str | None:
    match event:
        case ev.AceStruck(busted=True):
            return "ace"
        case ev.InfluenceHappened(influence=influence):
            return influence
        case ev.Armed():
            return "armed"
        case ev.Drawn(_, card, Phase.TURN) if card.is_joker:
            return "joker"
    return None
