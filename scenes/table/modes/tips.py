"""One line for each rare thing, the first time that it happens."""

from collections.abc import Collection

from game.play import Step
from game.rules import Phase
from game.rules import events as ev


def tip_for(step: Step, seen: Collection[str]) -> str | None:
    return next((tip for tip in map(_tip, reversed(step.events)) if tip and tip not in seen), None)


def _tip(event: ev.Event) -> str | None:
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
