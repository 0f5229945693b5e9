"""The game's side of the phones: the switch, who is connected, and messages in and out."""

from __future__ import annotations

import json
import logging
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..settings.settings import PhoneSettings
from ..storage.folder import DataFolder
from .door import Door
from .invitation import Invitation, invitation_file
from .kiosk_door import KioskDoor

if TYPE_CHECKING:  # the server and its libraries are loaded only when phones are switched on
    import socket

    from .messages import Files, Join, Press
    from .server import PhoneLine, Server

CLOSING_SECONDS = 2
FILE_SECONDS = 4  # how long the server waits for a phones.json that could not be read at launch
EVERY_ADDRESS = "0.0.0.0"
NO_NETWORK = "Wi-Fi"  # stands for the address in `trouble`, while the computer has none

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
        self.kiosk_door: KioskDoor | None = None  # if set, it takes the usual door's place
        self._file = invitation_file(folder)
        self._file.read_at_launch()
        self._settings = PhoneSettings()
        self._door: Door | KioskDoor | None = None
        self._server: Server | None = None
        self._thread: threading.Thread | None = None
        self._answered = threading.Event()  # set once the port is open, or cannot be
        self._lock = threading.Lock()  # for starting and stopping

    # The switch

    def switch_on(self, settings: PhoneSettings, files: Callable[[], Files]) -> None:
        """Start the server in the background. `files` is called there, for the page's files."""
        if self.is_on:
            return
        self.is_on, self._settings = True, settings
        self._door = self.kiosk_door or Door(self._file)
        self._answered.clear()
        run = partial(self._run, self._door, files, self._thread)
        self._thread = threading.Thread(target=run, name="phones", daemon=True)
        self._thread.start()

    def show_only(self, address: Address) -> None:
        """Look switched on at this address, for a picture of the kiosk. Nothing listens."""
        self.is_on, self.address, self._door = True, address, self.kiosk_door

    def switch_off(self) -> None:
        """Stop listening, and forget the secret. Those with a seat can return to it later."""
        self._stop(goodbye="off")
        self._file.change(lambda invitation: invitation._replace(secret="", code=""))

    def close(self) -> None:
        """Stop listening as the game ends. The same phones can come back next time."""
        self._stop(goodbye="")
        if self._thread:
            self._thread.join(CLOSING_SECONDS)

    def wait(self) -> None:
        """Wait until there is an `address`, or `trouble`."""
        self._answered.wait()

    def step_address(self) -> None:
        """Show the computer's next address. Phones that came by an earlier one stay connected."""
        shown = self.trouble or (address.host if (address := self.address) else "")
        hosts = self.hosts
        if self._server and shown in hosts:
            self._prefer(hosts[(hosts.index(shown) + 1) % len(hosts)])
            self._server.wake()

    @property
    def invitation(self) -> Invitation:
        return self._door.invitation if self._door else self._file.value

    @property
    def link(self) -> str:
        """The whole address that the QR code holds, or nothing while no port is open."""
        address = self.address
        return f"http://{address}/#{self.invitation.secret}" if address else ""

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

    def note_seated(self, seated: Collection[str]) -> None:
        """Say which phones have a seat. The others may have to make room for new ones."""
        if server := self._server:
            server.seated = frozenset(seated)

    def remember(self, device: str, seated: Collection[str]) -> None:
        """Let this phone come back as the same device. None of the `seated` is forgotten for it."""
        self.note_seated(seated)
        if self._door and (line := self.lines.get(device)) and not self.knows(device):
            self._door.remember(line.guest, frozenset(seated))
            if address := self.address:
                self._prefer(address.host)  # it is where this phone will look for the game

    def remove(self, device: str) -> None:
        """Send a phone away. To come back, it needs the new QR code."""
        if isinstance(self._door, Door):
            self._door.shut_out(device)
        if line := self.lines.get(device):
            line.say_goodbye("removed")

    def buzz(self, device: str, seconds: float) -> None:
        """Make a phone vibrate, if it can. Other devices are ignored."""
        if line := self.lines.get(device):
            line.send("buzz", json.dumps({"buzz": round(seconds * 1000)}))

    def _prefer(self, host: str) -> None:
        if not self.kiosk_door:  # nobody is there to put a wrong choice right
            self._file.change(lambda invitation: invitation._replace(address=host))

    def _stop(self, goodbye: str) -> None:
        with self._lock:
            if self._server:
                self._server.stop(goodbye)
            self.is_on, self._server, self._door = False, None, None
            self.address, self.trouble = None, ""

    # The rest runs in the background.

    def _run(
        self, door: Door | KioskDoor, files: Callable[[], Files], last: threading.Thread | None
    ) -> None:
        try:
            from .server import Server

            if last:
                last.join()  # it may still hold the port
            deadline = time.monotonic() + FILE_SECONDS
            while not self._file.loaded and door is self._door and time.monotonic() < deadline:
                time.sleep(0.01)  # the file says where the phones will look for the game
            page = files()
            with self._lock:
                if door is not self._door:  # switched off again already
                    return
                server = self._server = Server(door, page, partial(self._follow_network, door, {}))
            server.run()
        except Exception:
            log.exception("The phones' server stopped")
            self.address, self.trouble, self._server = None, self._settings.address, None
            self._answered.set()

    def _follow_network(
        self, door: Door | KioskDoor, sockets: dict[str, socket.socket]
    ) -> list[socket.socket]:
        """Show the best address that the computer has now, and return the sockets to serve on.

        `sockets` has one for each address that has been shown and has not gone since.
        """
        from .network import own_addresses

        wanted, hosts = self._settings.address, []
        with suppress(OSError):  # the system cannot list its adapters just now
            hosts = own_addresses() if wanted in ("auto", EVERY_ADDRESS) else [wanted]
        for gone in sockets.keys() - {*hosts, EVERY_ADDRESS}:
            del sockets[gone]
        preferred = "" if self.kiosk_door else self._file.value.address
        host = preferred if preferred in hosts else next(iter(hosts), NO_NETWORK)
        listening_on = EVERY_ADDRESS if wanted == EVERY_ADDRESS else host
        if hosts and listening_on not in sockets:
            try:
                sockets[listening_on] = self._open(listening_on)
            except OSError as error:
                if host != self.trouble:
                    log.warning("Phones cannot connect on %s: %s", host, error)
        with self._lock:
            if door is self._door:  # or else it is switched off, and about to close them all
                self.hosts = hosts
                if hosts and listening_on in sockets:
                    _, port = sockets[listening_on].getsockname()
                    self.address, self.trouble = Address(host, port), ""
                else:
                    self.address, self.trouble = None, host
                self._answered.set()
        return list(sockets.values())

    def _open(self, address: str) -> socket.socket:
        from .network import open_port

        setting, before = self._settings.port, self._file.value
        # Phones look for the game where it was, even if that was a second choice of port.
        was_here = before.port and before.port_setting == setting
        opened = open_port(address, [before.port, setting] if was_here else [setting])
        _, port = opened.getsockname()
        self._file.change(lambda old: old._replace(port=port, port_setting=setting))
        return opened
