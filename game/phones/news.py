"""What last happened to each seat and why, told to its player."""

from collections import Counter
from collections.abc import Collection, Sequence

from ..play import Record, Step
from ..rules import Phase, State, apply
from ..rules import events as ev
from ..text.message import Message, Sentences
from ..text.narration import narrate


class News:
    """Reads through a round, never further than the players have watched."""

    def __init__(self, record: Record) -> None:
        self._lines: dict[int, Sentences] = {}  # by seat
        self._fresh: Collection[int] = ()  # the seats whose line tells of the latest move
        self._state, self._position = record.start(), 0

    def of(self, seat: int) -> Sentences:
        """Return a seat's news. If somebody has moved since, it says that it is old."""
        line = self._lines.get(seat, ())
        return (Message("phone.news.earlier"), *line) if line and seat not in self._fresh else line

    def follow(self, record: Record, shown: State, revealed: int, names: Sequence[str]) -> None:
        """Read on to `shown`, the last position that has been shown in full.

        It comes after `revealed` moves or, while the last of them plays out, one fewer.
        """
        while self._position < revealed:
            if self._position == revealed - 1 and self._state == shown:
                return
            move = record.moves[self._position]
            after, events = apply(self._state, move)
            if self._state.phase is not Phase.OPENING:
                self._tell(Step(self._state, move, events, after), names)
            self._state, self._position = after, self._position + 1

    def _tell(self, step: Step, names: Sequence[str]) -> None:
        lines: dict[int, Sentences] = {}
        actor, name = step.before.player, names[step.before.player - 1]
        # An influence can take several moves to play out, and its line grows with them.
        own = () if step.before.phase in (Phase.TURN, Phase.FINAL) else self._lines.get(actor, ())
        for event in step.events:
            reason = narrate(event, step, names)
            why = (reason,) if reason else ()
            match event:
                case ev.InfluenceHappened(_, suit, influence):
                    own = (*why, Message("speech.event.influence", suit=suit, influence=influence))
                case ev.RunEnded(phase=Phase.DEATH):
                    own = (Message("phone.news.survived"),)
                case ev.RunEnded(won=won):
                    own = (Message("speech.event.found" if won else "speech.event.missed"), *why)
                case ev.AceStruck(busted=busted):
                    own = (Message("phone.news.busted" if busted else "phone.news.lost"), *why)
                case ev.Earned(seat, count) if seat == actor:
                    own += (Message("phone.news.kept", n=count),)
                case ev.Earned(seat, count):
                    own += (Message("phone.news.gave", name=names[seat - 1], n=count),)
                    lines[seat] = (Message("phone.news.got", name=name, n=count),)
                case ev.Shared(seats):
                    for seat, count in Counter(seats).items():
                        lines[seat] = (Message("phone.news.share", name=name, n=count),)
                case ev.TurnStarted(seat, Phase.DEATH):
                    lines[seat] = (Message("phone.news.struck", name=name),)
        lines[actor] = own
        self._lines, self._fresh = self._lines | lines, lines.keys()
