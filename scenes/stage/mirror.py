"""Input for a mirrored scene, which thinks that it is laid out from left to right."""

from dataclasses import replace

from ..input.intents import Action, Intent

_OPPOSITES = {Action.LEFT: Action.RIGHT, Action.RIGHT: Action.LEFT}


def mirror(intent: Intent, width: int) -> Intent:
    """Return the intent with left and right swapped, in a window of this width."""
    if intent.action in (Action.TAP, Action.HOVER):
        x, y = intent.pos
        return replace(intent, pos=(width - 1 - x, y))
    return replace(intent, action=_OPPOSITES.get(intent.action, intent.action))
