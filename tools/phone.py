"""A scripted phone, which says what the page says. The tests and the benchmark share it."""

import json
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

LOOPBACK = "phones: {address: 127.0.0.1, port: 0}\n"  # settings for a game that only we can reach
GROUPS = ("moves", "guesses", "actions", "cheers", "tools")


class Phone:
    """One connection to a game on this computer."""

    def __init__(self, port: int, key: str = "", token: str = "") -> None:
        self.port, self.token = port, token
        self.bye = ""  # the reason that it was given for being sent away
        self.buzzes = 0
        self._view: dict = {}
        self._is_closed = False
        self._resources = ExitStack()
        host = f"127.0.0.1:{port}"
        address, origin = f"ws://{host}/play", f"http://{host}"
        connecting = connect(address, origin=origin, proxy=None, max_queue=None)
        self.socket = self._resources.enter_context(connecting)
        self.send(do="hello", key=key, token=token)
        self._receive(timeout=5)

    @property
    def view(self) -> dict:
        """The latest view that has arrived."""
        self.catch_up()
        return self._view

    @property
    def is_closed(self) -> bool:
        """Whether the game has hung up."""
        self.catch_up()
        return self._is_closed

    def catch_up(self) -> None:
        """Read all that has arrived."""
        with suppress(TimeoutError):
            while not self._is_closed:
                self._receive(timeout=0)

    def send(self, **message: object) -> None:
        """Send a message."""
        self.socket.send(json.dumps(message))

    def button(self, label: str) -> dict | None:
        """Return the button with this label, if the view has one."""
        view = self.view
        buttons = [button for group in GROUPS for button in view.get(group, ())]
        return next((button for button in buttons if button["label"] == label), None)

    def close(self) -> None:
        """Hang up."""
        self._resources.close()

    def _receive(self, timeout: float) -> None:
        try:
            message = json.loads(self.socket.recv(timeout))
        except ConnectionClosed:
            self._is_closed = True
            return
        self._view = message.get("view", self._view)
        self.token = message.get("token", self.token)
        self.bye = message.get("bye", self.bye)
        self.buzzes += "buzz" in message


def soon(done: Callable[[], object], meanwhile: Callable[[], object] = lambda: None) -> object:
    """Wait in real time, as the network needs, and return `done()` once it is true."""
    deadline = time.monotonic() + 20
    while not (result := done()):
        assert time.monotonic() < deadline, "still waiting after 20 s"
        meanwhile()
        time.sleep(0.001)
    return result
