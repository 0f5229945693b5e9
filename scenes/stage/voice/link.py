"""The game's end of the line to the speaking process. No call here ever waits for it."""

import threading
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from .speaker import Request, Trouble, serve

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

START_SECONDS, ANSWER_SECONDS = 30.0, 8.0  # a process that takes longer has hung
ASK_EVERY = 0.05  # seconds between asking a voice whether it has finished


class Voice:
    """The system's voice. It starts in the background, and is `ready` a second or so later."""

    def __init__(self) -> None:
        self.ready = False
        self.trouble: Trouble | None = None  # once there is some, the voice is gone for good
        self._speaking: bool | None = None  # the process's latest answer
        self._texts_given = self._texts_passed_on = 0
        self._requests: SimpleQueue[Request | None] = SimpleQueue()  # None ends the thread
        threading.Thread(target=self._run, name="voice", daemon=True).start()

    @property
    def speaking(self) -> bool | None:
        """Whether something is being said, or is on its way. None if this voice cannot tell."""
        if self._speaking is None:
            return None
        return self._texts_passed_on < self._texts_given or self._speaking

    def speak(self, text: str, language: str) -> None:
        """Say this, after whatever is being said."""
        if text:
            self._texts_given += 1
            self._requests.put(Request(text, language))

    def stop(self) -> None:
        """Silence what is being said, and all that waits behind it."""
        with suppress(Empty):
            while dropped := self._requests.get_nowait():
                if dropped.text:
                    self._texts_given -= 1
        self._requests.put(Request(stop=True))

    def close(self) -> None:
        """End the process, once it has passed on what it was given."""
        self._requests.put(None)

    def _run(self) -> None:
        import multiprocessing  # slow to import, and speech is usually off

        spawning = multiprocessing.get_context("spawn")  # a fork would copy SDL and our threads
        with suppress(OSError), ExitStack() as undo:  # the process may be past killing
            try:
                line, far_end = spawning.Pipe()
                undo.enter_context(line)
                with far_end:
                    process = spawning.Process(target=serve, args=(far_end,), daemon=True)
                    process.start()
                undo.callback(process.join)
                undo.callback(process.kill)
                self._converse(line)
            except (OSError, EOFError):  # it could not start, crashed, or hung
                self.trouble = Trouble.NO_VOICE

    def _converse(self, line: "Connection") -> None:
        request: Request | None = Request()
        while request is not None:
            if not line.poll(ANSWER_SECONDS if self.ready else START_SECONDS):
                raise TimeoutError
            answer = line.recv()
            if isinstance(answer, Trouble):
                self.trouble = answer
                return
            self._speaking, self.ready = answer, True
            if request.text:
                self._texts_passed_on += 1
            try:
                request = self._requests.get(timeout=None if answer is None else ASK_EVERY)
            except Empty:
                request = Request()
            if request is not None:
                line.send(request)
