"""The game's end of the line to the speaking process. No call here ever waits for it."""

import multiprocessing
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from .speaker import Request, Trouble, serve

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
        spawning = multiprocessing.get_context("spawn")  # a fork would copy SDL and our threads
        self._line, self._far_end = spawning.Pipe()
        self._process = spawning.Process(target=serve, args=(self._far_end,), daemon=True)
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
        try:
            self._process.start()
            self._far_end.close()
            self._converse()
        except (OSError, EOFError):  # it could not start, crashed, or hung
            self.trouble = Trouble.NO_VOICE
        finally:
            self._line.close()
            if self._process.pid:
                with suppress(OSError):
                    self._process.kill()
                self._process.join()

    def _converse(self) -> None:
        request: Request | None = Request()
        while request is not None:
            if not self._line.poll(ANSWER_SECONDS if self.ready else START_SECONDS):
                raise TimeoutError
            answer = self._line.recv()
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
                self._line.send(request)
