"""The game's side of the phones: the switch, who is connected, and messages in and out."""

from __future__ import annotations

import json
import logging
import threading
import time
from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..settings.settings import PhoneSettings
from ..storage.folder import DataFolder
from .door import Door
from .invitation import Invitation, invitation_file

if TYPE_CHECKING:  # the server and its libraries are loaded only when phones are switched on
    import socket

    from .messages import Files, Join, Press
    from .server import PhoneLine, Server

CLOSING_SECONDS = 2
FILE_SECONDS = 4  # how long the server waits for a phones.json that could not be read at launch
EVERY_ADDRESS = "0.0.0.0"

log = logging.getLogger("shliff_shloff")


class Address(NamedTuple):
    """Where phones are told to connect."""

    host: str
    port: int

    @property
    def is_loopback(self) -> bool:
        """Whether only this computer's own browser can reach it."""
        return self.host.startswith("127.")

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


class Phones:
    """Nothing listens until `switch_on`. Only `wait` and `close` ever wait."""

    def __init__(self, folder: DataFolder) -> None:
        self.is_on = False
        self.address: Address | None = None  # None until the port is open
        self.hosts: list[str] = []  # the addresses that the host can step through
        self.trouble = ""  # the address that could not be opened, if there is one
        self._file = invitation_file(folder)
        self._file.read_at_launch()
        self._settings = PhoneSettings()
        self._door: Door | None = None
        self._server: Server | None = None
        self._thread: threading.Thread | None = None
        self._answered = threading.Event()  # set once the port is open, or cannot be
        self._lock = threading.Lock()  # for starting and stopping
        self._ports: dict[str, int] = {}  # those that are open, by the address that each is on

    # The switch

    def switch_on(self, settings: PhoneSettings, files: Callable[[], Files]) -> None:
        """Start the server in the background. `files` is called there, for the page's files."""
        if self.is_on:
            return
        self.is_on, self._settings, self._door = True, settings, Door(self._file)
        self._answered.clear()
        run = partial(self._run, self._door, files, self._thread)
        self._thread = threading.Thread(target=run, name="phones", daemon=True)
        self._thread.start()

    def switch_off(self) -> None:
        """Stop listening, and forget the secret. Those with a seat can return to it later."""
        self._stop()
        self._file.change(lambda invitation: invitation._replace(secret="", code=""))

    def close(self) -> None:
        """Stop listening as the game ends. The same phones can come back next time."""
        self._stop()
        if self._thread:
            self._thread.join(CLOSING_SECONDS)

    def wait(self) -> None:
        """Wait until there is an `address`, or `trouble`."""
        self._answered.wait()

    def step_address(self) -> None:
        """Show the computer's next address. Phones that came by an earlier one stay connected."""
        shown = self.trouble or (self.address.host if self.address else "")
        if self._server and self._door and shown in self.hosts:
            host = self.hosts[(self.hosts.index(shown) + 1) % len(self.hosts)]
            self._server.listen(partial(self._open, self._door, host))

    @property
    def invitation(self) -> Invitation:
        """The secret, the short code and the guests."""
        return self._door.invitation if self._door else self._file.value

    @property
    def is_loaded(self) -> bool:
        """Whether the disk has said yet what phones.json holds."""
        return self._file.loaded

    @property
    def link(self) -> str:
        """The whole address that the QR code holds, or nothing while no port is open."""
        return f"http://{self.address}/#{self.invitation.secret}" if self.address else ""

    # The phones

    @property
    def lines(self) -> dict[str, PhoneLine]:
        """The open connections, by device."""
        server = self._server
        lines = server.lines if server else {}
        return {device: line for device, line in lines.items() if not line.is_dismissed}

    def poll(self) -> list[tuple[str, Join | Press]]:
        """Return each unread message, with its device."""
        messages = []
        for device, line in self.lines.items():
            while line.unread:
                messages.append((device, line.unread.popleft()))
        return messages

    def knows(self, device: str | None) -> bool:
        """Whether this device is a phone that can come back by its token."""
        return any(device == guest for _, guest in self.invitation.guests)

    def remember(self, device: str, seated: Collection[str]) -> None:
        """Let this phone come back as the same device. None of the `seated` is forgotten for it."""
        if self._door and (line := self.lines.get(device)) and not self.knows(device):
            self._door.remember(line.guest, frozenset(seated))

    def remove(self, device: str) -> None:
        """Send a phone away. To come back, it needs the new QR code."""
        if self._door:
            self._door.shut_out(device)
        if line := self.lines.get(device):
            line.say_goodbye("removed")

    def buzz(self, device: str, seconds: float) -> None:
        """Make a phone vibrate, if it can. Other devices are ignored."""
        if line := self.lines.get(device):
            line.send("buzz", json.dumps({"buzz": round(seconds * 1000)}))

    def _stop(self) -> None:
        with self._lock:
            if self._server:
                self._server.stop()
            self.is_on, self._server, self._door = False, None, None
            self.address, self.trouble, self._ports = None, "", {}

    # The rest runs on the server's thread.

    def _run(self, door: Door, files: Callable[[], Files], last: threading.Thread | None) -> None:
        try:
            from .network import own_addresses
            from .server import Server

            if last:
                last.join()  # it may still hold the port
            deadline = time.monotonic() + FILE_SECONDS
            while not self.is_loaded and door is self._door and time.monotonic() < deadline:
                time.sleep(0.01)  # the file says where the phones will look for the game
            wanted = self._settings.address
            hosts = own_addresses() if wanted in ("auto", EVERY_ADDRESS) else [wanted]
            first = door.invitation.address if door.invitation.address in hosts else hosts[0]
            page = files()
            with self._lock:
                if door is not self._door:  # switched off again already
                    return
                server = Server(door, page)
                self.hosts, self._server = hosts, server
                server.listen(partial(self._open, door, first))
            server.run()
        except Exception:
            log.exception("The phones' server stopped")
            self.address, self.trouble, self._server = None, self._settings.address, None
            self._answered.set()

    def _open(self, door: Door, host: str) -> socket.socket | None:
        """Show this address. Return its new socket, unless it has one or cannot have one."""
        from .network import open_port

        settings, before, opened = self._settings, door.invitation, None
        listening_on = EVERY_ADDRESS if settings.address == EVERY_ADDRESS else host
        # Phones look for the game where it was, even if that was a second choice of port.
        was_here = before.port and before.port_setting == settings.port
        ports = [before.port, settings.port] if was_here else [settings.port]
        try:
            if listening_on not in self._ports:
                opened = open_port(listening_on, ports)
        except OSError as error:
            log.warning("Phones cannot connect on %s: %s", host, error)
        with self._lock:
            if door is not self._door:
                return opened  # switched off meanwhile, so the server is about to close it
            if opened:
                _, self._ports[listening_on] = opened.getsockname()
            if port := self._ports.get(listening_on):
                door.note_address(host, port, settings.port)
                self.address, self.trouble = Address(host, port), ""
            else:
                self.address, self.trouble = None, host
        self._answered.set()
        return opened
