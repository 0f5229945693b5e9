"""The web server. It runs on a thread of its own, so that no frame waits for the network."""

import asyncio
import json
import logging
import socket
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from .door import Door, Guest, TurnedAway
from .kiosk_door import KioskDoor
from .limits import LONGEST_MESSAGE, MESSAGES_A_SECOND, MOST_PHONES, Allowance, Connection
from .messages import Files, Hello, Join, Malformed, Press, read_message
from .page import Page, language_of

HELLO_SECONDS = 5  # for the request, and again for the first message
# A locked phone may go silent without closing, so each side listens for the other's heartbeat.
BEAT_SECONDS, SILENT_SECONDS = 2, 5
CHECK_SECONDS = 2  # between two looks at the computer's addresses
GOODBYE_SECONDS = 1  # that a phone is given to answer a goodbye
MOST_UNREAD = 40  # messages from one phone that wait for the game, while its window is minimised

# Bad requests are expected, and must not fill the game's log.
_quiet = logging.Logger("shliff_shloff.phones", logging.CRITICAL)


class PhoneLine:
    """One phone's open connection. Any thread may use it, apart from its coroutines."""

    def __init__(self, guest: Guest, connection: Connection) -> None:
        self.guest, self.connection = guest, connection
        self.language = language_of(connection.request)  # the code of the phone's own
        self.unread: deque[Join | Press] = deque(maxlen=MOST_UNREAD)
        self.is_dismissed = False  # it has been told to go, and is about to close
        self._loop = asyncio.get_running_loop()
        self._unsent: dict[str, str] = {}
        self._has_news = asyncio.Event()

    def send(self, kind: str, text: str) -> None:
        """Have a message sent. It replaces an unsent one of its kind, so nothing piles up."""
        with suppress(RuntimeError):  # the server has just stopped
            self._loop.call_soon_threadsafe(self._queue, kind, text)

    async def keep_writing(self) -> None:
        """Send each message, and a heartbeat when there has been none for a while."""
        with suppress(ConnectionClosed):
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT_SECONDS):
                        await self._has_news.wait()
                self._has_news.clear()
                unsent, self._unsent = self._unsent or {"beat": "{}"}, {}
                for kind, text in unsent.items():
                    await self.connection.send(text)
                    if kind == "bye":
                        await self.connection.close()

    async def keep_reading(self) -> None:
        """Collect messages until the phone goes. Raises `Malformed` for a bad one or a flood."""
        allowance = Allowance(MESSAGES_A_SECOND)
        async for data in self.connection:
            message = read_message(data)
            if isinstance(message, Hello) or not allowance.spend(1):
                raise Malformed("out of turn, or too many")
            if not self.is_dismissed:
                self.unread.append(message)

    def say_goodbye(self, reason: str) -> None:
        """Tell the page why it is being closed, so that it does not come straight back."""
        self.is_dismissed = True
        self.unread.clear()
        self.send("bye", json.dumps({"bye": reason}))

    def _queue(self, kind: str, text: str) -> None:
        self._unsent[kind] = text
        self._has_news.set()


class Server:
    """Serves the page, and keeps a line open to each phone that the door lets in."""

    def __init__(
        self, door: Door | KioskDoor, files: Files, sockets: Callable[[], Collection[socket.socket]]
    ) -> None:
        """`sockets` is asked again and again for those to serve on. Any others are closed."""
        # By device, oldest first. It is replaced and never changed, so any thread may read it.
        self.lines: dict[str, PhoneLine] = {}
        self.seated: Collection[str] = ()  # the devices that never have to make room
        self._door, self._page, self._sockets = door, Page(files), sockets
        self._strangers: list[Connection] = []
        self._listeners: dict[socket.socket, Listener] = {}
        # Windows' usual loop closes the port for good if one `accept` fails.
        self._loop = asyncio.SelectorEventLoop()
        self._woken = asyncio.Event()
        self._is_stopping, self._goodbye = False, ""

    def run(self) -> None:
        """Serve on the calling thread until `stop` is called."""
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    def wake(self) -> None:
        """Have the server ask for its sockets now."""
        with suppress(RuntimeError):  # it has just stopped
            self._loop.call_soon_threadsafe(self._woken.set)

    def stop(self, goodbye: str) -> None:
        """Have every port and connection closed. Without a `goodbye`, pages keep trying."""
        self._goodbye, self._is_stopping = goodbye, True
        self.wake()

    async def _serve(self) -> None:
        while not self._is_stopping:
            await self._listen_on(await asyncio.to_thread(self._sockets))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), CHECK_SECONDS)
            self._woken.clear()
        await self._listen_on(())
        if self._goodbye:
            for line in self.lines.values():
                line.say_goodbye(self._goodbye)
            closed = asyncio.gather(
                *(each.connection.wait_closed() for each in self.lines.values())
            )
            with suppress(TimeoutError):
                await asyncio.wait_for(closed, GOODBYE_SECONDS)
        for connection in (*self._strangers, *(line.connection for line in self.lines.values())):
            connection.drop()
        await asyncio.sleep(0)  # lets the sockets close

    async def _listen_on(self, sockets: Collection[socket.socket]) -> None:
        counted_connection: Any = partial(Connection, self._strangers)
        for old in self._listeners.keys() - sockets:
            self._listeners.pop(old).server.close()
        for new in set(sockets) - self._listeners.keys():
            self._listeners[new] = await serve(
                self._talk,
                sock=new,
                create_connection=counted_connection,
                process_request=lambda _, request: self._page.answer(request),
                compression=None,
                server_header=None,
                max_size=LONGEST_MESSAGE,
                open_timeout=HELLO_SECONDS,
                ping_interval=BEAT_SECONDS,
                ping_timeout=SILENT_SECONDS,
                close_timeout=GOODBYE_SECONDS,
                logger=_quiet,
            )

    async def _talk(self, connection: Any) -> None:
        try:
            guest = await self._greet(connection)
            await self._stay(PhoneLine(guest, connection))
        except TurnedAway as reason:
            with suppress(ConnectionClosed):
                await connection.send(json.dumps({"bye": str(reason)}))
        except (Malformed, TimeoutError, ConnectionClosed):
            connection.drop()

    async def _greet(self, connection: Connection) -> Guest:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = read_message(await connection.recv())
        if not isinstance(hello, Hello):
            raise Malformed("no hello")
        guest = self._door.admit(hello, connection.sender)
        self._make_room(guest.device)
        return guest

    def _make_room(self, device: str) -> None:
        """If the lines are full, close the oldest page without a seat. No seat is ever refused."""
        others = [name for name, line in self.lines.items() if not line.is_dismissed]
        if len(others) < MOST_PHONES or device in others:
            return
        if idle := [name for name in others if name not in self.seated]:
            self.lines[idle[0]].say_goodbye("idle")
        elif device not in self.seated:
            raise TurnedAway("crowded")

    async def _stay(self, line: PhoneLine) -> None:
        device = line.guest.device
        if earlier := self.lines.get(device):
            earlier.say_goodbye("elsewhere")
        line.connection.stop_counting()
        line.send("token", json.dumps({"token": line.guest.token}))
        self.lines = self.lines | {device: line}
        writing = asyncio.create_task(line.keep_writing())
        try:
            await line.keep_reading()
        finally:
            writing.cancel()
            self.lines = {name: other for name, other in self.lines.items() if other is not line}
