"""The monkey's phones, which join, press, reload and get lost at random."""

from contextlib import suppress
from random import Random

from websockets.exceptions import WebSocketException

from game.play.seats import LOOKS
from tools.phone import GROUPS, Phone
from tools.rig import Rig

NAMES = ("", "", "Ann", "ann", "Жук", "نور", "ゆき", "W" * 40, "{n}", "\u200b", "<b>")
MOST_PHONES = 8


class Guests:
    """People with phones. They come whenever the game listens for them."""

    def __init__(self, rig: Rig, rng: Random) -> None:
        self._rig, self._rng = rig, rng
        self._phones: list[Phone] = []
        self._last_key = ""

    def do_something(self) -> None:
        """Let one of them do one thing."""
        deeds = {
            self._arrive: 3,
            self._tap: 30,
            self._tap_late: 2,
            self._reload: 1,
            self._vanish: 1,
        }
        (deed,) = self._rng.choices(list(deeds), deeds.values())
        self._phones = [phone for phone in self._phones if not self._is_gone(phone)]
        # The server may hang up at any moment: it can be switched off, and it drops a flood.
        with suppress(WebSocketException, OSError):
            if self._phones:
                deed(self._rng.choice(self._phones))
            else:
                self._arrive(None)

    def play(self) -> None:
        """Let each take a seat, get ready or make a move, as people who want a game do."""
        for phone in self._phones:
            with suppress(WebSocketException, OSError):
                view = phone.view
                ready = [button for button in view.get("actions", ()) if button["key"] == "ready"]
                if wanted := view.get("moves") or ready:
                    self._press(phone, self._rng.choice(wanted)["key"])
                elif view.get("free_looks") and view["look"] is None:
                    self._join(phone)

    def close(self) -> None:
        for phone in self._phones:
            phone.close()

    def _is_gone(self, phone: Phone) -> bool:
        if phone.is_closed:
            phone.close()
        return phone.is_closed

    def _arrive(self, _: Phone | None, token: str = "") -> None:
        phones = self._rig.context.phones
        if phones.address and len(self._phones) < MOST_PHONES:
            self._phones.append(Phone(phones.address.port, phones.invitation.secret, token))

    def _tap(self, phone: Phone) -> None:
        view = phone.view
        buttons = [button for group in GROUPS for button in view.get(group, ())]
        if view.get("free_looks") and (not buttons or self._rng.random() < 0.5):
            self._join(phone)
        elif buttons:
            self._press(phone, self._rng.choice(buttons)["key"])

    def _tap_late(self, phone: Phone) -> None:
        """Press a button of some earlier page, which may have been somebody else's."""
        self._press(phone, self._last_key)

    def _reload(self, phone: Phone) -> None:
        self._vanish(phone)
        self._arrive(None, phone.token)

    def _vanish(self, phone: Phone) -> None:
        self._phones.remove(phone)
        phone.close()

    def _join(self, phone: Phone) -> None:
        phone.send(do="join", name=self._rng.choice(NAMES), look=self._rng.randrange(LOOKS))

    def _press(self, phone: Phone, key: str) -> None:
        phone.send(do="press", key=key)
        self._last_key = key
