"""What a visitor's phone shows before a kiosk's game."""

from collections.abc import Callable

from game.phones.messages import PhoneButton, View
from game.text.message import Message

from ...input.intents import Action, Intent


def play_view(handle: Callable[[Intent], object], device: str, moment: str) -> View:
    """Return one button that does what button 1 does. A tap counts only at that `moment`."""

    def press() -> object:
        return handle(Intent(Action.DRAW, device))

    play = PhoneButton(f"play {moment}", Message("phone.play"), press, tone="go")
    return View(Message("phone.welcome"), actions=(play,))
