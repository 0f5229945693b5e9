"""Who may come in: a phone with the secret, the short code, or a token from an earlier visit."""

import hashlib
import secrets
import threading
import time
from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from .invitation import Invitation
from .messages import Hello

# After so many wrong codes in a minute, even the right one is refused. The secret still works.
WRONG_FROM_ONE, WRONG_FROM_ALL, MINUTE = 5, 20, 60
MOST_GUESTS = 60  # tokens that are remembered
MOST_MATCHES = 20
TOKEN_BYTES = 16


class TurnedAway(Exception):
    """A phone may not come in. The reason is a key under `phone.page` in the catalogue."""


class Guest(NamedTuple):
    """A phone that has been let in."""

    device: str  # such as phone3
    token: str  # lets it back in as the same device


class Door:
    """Checks each phone's first message. The server's thread and the game's both use it."""

    def __init__(self, invitation: Invitation) -> None:
        has_keys = invitation.secret and invitation.code
        self.invitation = invitation if has_keys else invitation.with_new_keys()
        self._wrong: deque[tuple[float, str]] = deque()  # when a wrong code came, and from where
        self._lock = threading.Lock()

    def admit(self, hello: Hello, sender: str) -> Guest:
        """Return who this is, or raise `TurnedAway`. `sender` is its network address."""
        with self._lock:
            if device := dict(self.invitation.guests).get(_digest(hello.token)):
                return Guest(device, hello.token)
            if not _same(hello.key, self.invitation.secret):
                self._check_code(hello.key, sender)
            self.invitation = self.invitation._replace(named=self.invitation.named + 1)
            return Guest(f"phone{self.invitation.named}", secrets.token_hex(TOKEN_BYTES))

    def remember(self, guest: Guest, present: Collection[str]) -> None:
        """Let this guest's token work from now on. The oldest that is not `present` makes room."""
        with self._lock:
            guests = dict(self.invitation.guests) | {_digest(guest.token): guest.device}
            if len(guests) > MOST_GUESTS:
                del guests[next(key for key, device in guests.items() if device not in present)]
            self.invitation = self.invitation._replace(guests=tuple(guests.items()))

    def shut_out(self, device: str) -> None:
        """Forget a guest's token, and change the secret and the code that it knows."""
        with self._lock:
            guests = tuple((key, other) for key, other in self.invitation.guests if other != device)
            self.invitation = self.invitation._replace(guests=guests).with_new_keys()

    def note_address(self, address: str, port: int, port_setting: int) -> None:
        """Note where phones have been told to connect."""
        with self._lock:
            now = self.invitation
            self.invitation = now._replace(address=address, port=port, port_setting=port_setting)

    def note_match(self, match_id: str) -> None:
        """Note a match for which phones should come back on after a restart."""
        with self._lock:
            matches = (*self.invitation.matches, match_id)[-MOST_MATCHES:]
            self.invitation = self.invitation._replace(matches=matches)

    def _check_code(self, typed: str, sender: str) -> None:
        if not typed:
            raise TurnedAway("needs_code")
        now = time.monotonic()
        while self._wrong and self._wrong[0][0] < now - MINUTE:
            self._wrong.popleft()
        from_sender = sum(address == sender for _, address in self._wrong)
        if from_sender >= WRONG_FROM_ONE or len(self._wrong) >= WRONG_FROM_ALL:
            raise TurnedAway("too_many_tries")
        if not _same("".join(typed.split()).upper(), self.invitation.code):
            self._wrong.append((now, sender))
            raise TurnedAway("wrong_code")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _same(given: str, expected: str) -> bool:
    """Compare in a time that says nothing about how much was right."""
    return secrets.compare_digest(_digest(given), _digest(expected))
