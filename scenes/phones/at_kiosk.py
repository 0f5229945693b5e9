"""What a visitor's phone shows before and after a kiosk's game."""

from dataclasses import replace
from functools import partial

from game.phones.messages import PhoneButton, View
from game.text.message import Message

from ..input.intents import Action, Intent
from ..kiosk.attract import HighScores, Title
from ..kiosk.initials import Initials
from ..kiosk.walk_up import WalkUp
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.qr import draw_small_invitation
from ..kit.wheel import INITIALS
from .companion import Companion


class AtKiosk(Companion):
    """Before a kiosk's game, a phone has the one button that a visitor needs."""

    def view(self, device: str) -> View:
        """Return a button that wakes the kiosk, takes a seat and starts, as button 1 does."""
        press = partial(self.scene.handle, Intent(Action.DRAW, device))
        play = PhoneButton(f"play {self.scene.label}", Message("phone.play"), press, tone="go")
        return View(Message("phone.welcome"), actions=(play,))

    def draw(self, pen: Pen) -> None:
        """Put the QR code in a corner. The demo and the upright scores have none to spare."""
        link, is_wide = self.context.phones.link, not pen.style.portrait
        is_wide_board = is_wide and isinstance(self.scene, HighScores)
        if link and (is_wide_board or isinstance(self.scene, Title | WalkUp)):
            draw_small_invitation(pen, link, at_top=False)


class AtInitials(Companion):
    """A visitor who played on a phone signs their high score there."""

    def __init__(self, context: Context, scene: Initials) -> None:
        super().__init__(context, scene)
        self._initials = scene

    def view(self, device: str) -> View:
        """Return the alphabet, for the phone whose score the big screen shows."""
        initials, seat = self._initials, self._initials.signing
        if seat is None or seat.device != device or self.top is not self.scene:
            return View(Message("phone.busy"))
        letters = tuple(
            PhoneButton(f"letter {each}", each, partial(initials.type, each), tone="letter")
            for each in INITIALS
        )
        erase = PhoneButton("erase", Message("naming.erase"), initials.erase)
        done = PhoneButton("done", Message("naming.done"), initials.enter, tone="go")
        view = View(Message("kiosk.high_score"), " ".join(initials.wheel.text))
        return replace(view, name=seat.name, look=seat.look, guesses=letters, actions=(erase, done))
