"""Who may come in at a kiosk, where a phone is welcome for one visit.

The secret and the code change all the time, so only somebody who has just seen the screen has them.
Nothing is stored, so a restart ends every visit too.
"""

from __future__ import annotations

import threading
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .door import Guest, KeyCheck, digest, is_same, new_guest
from .invitation import Invitation, Keys, new_keys
from .messages import Hello

if TYPE_CHECKING:  # the server's libraries are loaded only when phones are switched on
    from .server import PhoneLine

SHOWN_SECONDS = 120  # the longest that one code stays on the screen
GRACE_SECONDS = 120  # for which it works after that, so that a scan is never too late


@dataclass(eq=False)
class _Ticket:
    """One QR code with its short code, and the phones that have come in by it."""

    keys: Keys = field(default_factory=new_keys)
    seconds_left: float = SHOWN_SECONDS + GRACE_SECONDS
    devices: set[str] = field(default_factory=set)


class KioskDoor:
    """A phone stays while it has a seat, or while the code that it came by still works.

    The server's thread and the game's both use it.
    """

    def __init__(self) -> None:
        self._tickets = [_Ticket()]  # the last is on the screen
        self._guests: dict[str, str] = {}  # the devices with a seat, by their token's digest
        self._check = KeyCheck()
        self._lock = threading.Lock()

    @property
    def invitation(self) -> Invitation:
        with self._lock:
            return Invitation(*self._tickets[-1].keys, guests=tuple(self._guests.items()))

    def admit(self, hello: Hello, sender: str) -> Guest:
        """Return who this is, or raise `TurnedAway`. `sender` is its network address."""
        with self._lock:
            tickets = {ticket.keys: ticket for ticket in self._tickets}
            if device := self._guests.get(digest(hello.token)):
                guest = Guest(device, hello.token)
                used = [keys for keys in tickets if is_same(hello.key, keys.secret)]
            else:
                guest, used = new_guest(), [self._check.match(hello.key, list(tickets), sender)]
            for keys in used:
                tickets[keys].devices.add(guest.device)
            return guest

    def remember(self, guest: Guest, seated: Collection[str]) -> None:
        """Let this guest's token work for as long as it has its seat."""
        with self._lock:
            self._guests[digest(guest.token)] = guest.device

    def update(self, seconds: float, seated: set[str], lines: Mapping[str, PhoneLine]) -> None:
        """Let time pass, and send away the phones whose visit or whose code has ended."""
        with self._lock:
            finished = set(self._guests.values()) - seated
            self._guests = {key: device for key, device in self._guests.items() if device in seated}
            for ticket in self._tickets:
                ticket.seconds_left -= seconds
            # A player's link ends with their visit, so by then the screen must show another.
            shown = self._tickets[-1]
            if shown.seconds_left <= GRACE_SECONDS or shown.devices & (seated | finished):
                shown.seconds_left = min(shown.seconds_left, GRACE_SECONDS)
                self._tickets.append(_Ticket())
            spent = [ticket for ticket in self._tickets if ticket.devices & finished]
            self._tickets = [t for t in self._tickets if t.seconds_left > 0 and t not in spent]
            welcome = seated.union(*(ticket.devices for ticket in self._tickets))
            finished = finished.union(*(ticket.devices for ticket in spent))
        for device, line in lines.items():
            if device not in welcome:
                line.say_goodbye("visit_over" if device in finished else "idle")
