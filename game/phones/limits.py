"""Limits on connections and traffic, so that one bad client cannot spoil the others' game."""

import asyncio
import time
from collections import Counter
from typing import Any

from websockets.asyncio.server import ServerConnection

LONGEST_MESSAGE = 512  # bytes
MESSAGES_A_SECOND = 25
BYTES_A_SECOND = 8000  # of any kind: requests, messages and pings
BURST_SECONDS = 2  # so many seconds' worth may come at once
MOST_STRANGERS = 144  # connections that have not been let in: 24 browsers loading the page
MOST_PHONES = 48  # connections that have: a full room, and as many looking on


class Allowance:
    """So much a second, with a little saved up."""

    def __init__(self, rate: float) -> None:
        self._rate, self._left, self._at = rate, rate * BURST_SECONDS, time.monotonic()

    def spend(self, amount: float) -> bool:
        """Take some, and return whether there was enough."""
        now = time.monotonic()
        earned = (now - self._at) * self._rate
        self._left, self._at = min(self._left + earned, self._rate * BURST_SECONDS) - amount, now
        return self._left >= 0


class Connection(ServerConnection):
    """A connection that is counted from its first moment, and cut off if it floods."""

    def __init__(self, strangers: list["Connection"], *arguments: Any, **options: Any) -> None:
        """`strangers` is the server's list of connections that it has not let in, oldest first."""
        super().__init__(*arguments, **options)
        self.sender = ""  # the network address at the other end
        self._strangers = strangers
        self._bytes = Allowance(BYTES_A_SECOND)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """If there are too many strangers, drop the oldest from the address that has the most."""
        super().connection_made(transport)
        self.sender, *_ = transport.get_extra_info("peername") or ("",)
        self._strangers.append(self)
        if len(self._strangers) > MOST_STRANGERS:
            counts = Counter(each.sender for each in self._strangers)
            max(self._strangers, key=lambda each: counts[each.sender]).drop()

    def data_received(self, data: bytes) -> None:
        """Pass on what is within the allowance."""
        if self._bytes.spend(len(data)):
            super().data_received(data)
        else:
            self.drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self.stop_counting()
        super().connection_lost(exc)

    def stop_counting(self) -> None:
        if self in self._strangers:
            self._strangers.remove(self)

    def drop(self) -> None:
        """Close at once, without a goodbye."""
        self.stop_counting()
        self.transport.abort()
