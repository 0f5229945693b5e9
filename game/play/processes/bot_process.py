"""At the table, a user's bot runs in a process of its own.

A thread would not do: it cannot be stopped, and a busy one takes the frames' time. Nor can a bot
in its own process end the game, or change the game's working directory.
"""

from __future__ import annotations

import atexit
import weakref
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from ...bots import Bot, blame
from ...refusal import Refusal
from ...rules import Move, State
from .parallel import spawn

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

LOADING_SECONDS = 60
THINKING_SECONDS = 10  # for each move
_SHARE_OF_FRAME = 0.25  # that the table spends waiting for an answer
_LEAVING_SECONDS = 0.5  # in which a process that is asked to end can still write its files


class StillThinking(Exception):
    """The bot has no answer yet. Let it `think`, and ask again."""


class BotProcess:
    """A bot that never keeps its caller waiting. Whatever goes wrong in it raises a `Refusal`."""

    def __init__(self, name: str, load: Callable[[str], Bot]) -> None:
        """Start the process, and wait until `load(name)` has given it the bot."""
        self._name, self._load = name, load
        # The latest position that it was asked about, with the generator's state.
        self._question: tuple[State, object] | None = None
        self._is_busy = False  # it owes an answer: to that question or, with none, to its loading
        self._waited = 0.0  # seconds, for that answer
        self._start()
        if not self._pipe.poll(LOADING_SECONDS):
            raise self._too_slow()
        self._receive()

    def __call__(self, state: State, rng: Random) -> Move:
        """Return the move for this position, or raise `StillThinking`."""
        if not self._stop.alive:  # it failed in an earlier game, and gets another chance
            self._start()
        if self._is_busy:
            if not self._pipe.poll():
                raise StillThinking
            move = self._receive()
            # An answer may be for a game that the players have left since.
            if move and self._question == (state, rng.getstate()):
                return move
        self._question, self._is_busy, self._waited = (state, rng.getstate()), True, 0.0
        with suppress(OSError):  # the process has ended, which `_receive` will say
            self._pipe.send((state, rng))
        raise StillThinking

    def think(self, seconds: float) -> None:
        """Let one frame's time pass, and give up on a bot that has taken too long."""
        if not self._is_busy or self._pipe.poll(seconds * _SHARE_OF_FRAME):
            return
        self._waited += seconds
        if self._waited >= (THINKING_SECONDS if self._question else LOADING_SECONDS):
            raise self._too_slow()

    def _start(self) -> None:
        try:
            self._process, self._pipe = spawn(_serve, self._name, self._load)
        except OSError as error:
            problem = f"the bot {self._name!r} cannot be started ({error.strerror})"
            raise Refusal(f"{problem}; close some programs and try again") from None
        self._stop = weakref.finalize(self, _end, self._process, self._pipe)
        atexit.register(self._stop)  # before multiprocessing, which would wait for ever
        self._question, self._is_busy, self._waited = None, True, 0.0

    def _receive(self) -> Move | None:
        self._is_busy = False
        try:
            answer: Move | Refusal | None = self._pipe.recv()
        except (EOFError, OSError):
            answer = self._failure("crashed, or ended its process")
        if isinstance(answer, Refusal):
            self._kill()
            raise answer
        return answer

    def _too_slow(self) -> Refusal:
        self._kill()
        if self._question:
            return self._failure(f"did not answer within {THINKING_SECONDS} seconds")
        fix = "keep long work at the top of its module under 'if __name__ == \"__main__\":'"
        return self._failure(f"did not load within {LOADING_SECONDS} seconds; {fix}")

    def _failure(self, problem: str) -> Refusal:
        if not self._question:
            return Refusal(f"the bot {self._name!r} {problem}")
        state, _ = self._question
        return Refusal(blame(self._name, problem, state))

    def _kill(self) -> None:
        self._is_busy = False
        self._process.kill()
        self._stop()


def _end(process: BaseProcess, pipe: Connection) -> None:
    pipe.close()
    process.join(_LEAVING_SECONDS)
    process.kill()


def _serve(name: str, load: Callable[[str], Bot], pipe: Connection) -> None:
    """Load the bot and send None. Then answer each position with a move, or with a `Refusal`."""
    with suppress(EOFError, OSError, KeyboardInterrupt):
        try:
            bot = load(name)
            _answer(pipe, None)
            while True:
                _answer(pipe, bot(*pipe.recv()))
        except Refusal as refusal:
            _answer(pipe, refusal)


def _answer(pipe: Connection, answer: Move | Refusal | None) -> None:
    with suppress(OSError, ValueError):
        print(end="", flush=True)  # what the bot printed would be lost if it were killed
    pipe.send(answer)
