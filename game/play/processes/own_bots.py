"""Users' own bots, which are named `MODULE:FUNCTION`.

Loading one runs the user's code. So `load_bot` is only for names from the command line, and never
for a name that was read from a file.
"""

from __future__ import annotations

import atexit
import os
import re
import sys
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module, invalidate_caches
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from random import Random
from traceback import extract_tb
from types import ModuleType
from typing import TYPE_CHECKING

from ...bots import Bot, ask_bot, blame
from ...import_names import PACKAGE, answer_to_both_names
from ...reading.wording import RESAVE, printable, suggestion
from ...refusal import Refusal
from ...rules import IllegalMove, Move, State, legal_moves
from ..record import Record
from ..seats import OWN_BOT
from .parallel import spawn

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

LOADING_SECONDS = 60
THINKING_SECONDS = 10  # for each move
_SHARE_OF_FRAME = 0.25  # that the table spends waiting for an answer
_LEAVING_SECONDS = 0.5  # in which a process that is asked to end can still write its files
_LONGEST_ERROR = 300  # characters of an error's own text that a message repeats
# How Python complains of a source file in UTF-16, or in an older encoding.
_WRONG_ENCODING = re.compile(r"source code .* null bytes|\(unicode error\) 'utf-8'|Non-UTF-8")


class BotFailure(Refusal):
    """A user's bot raised an error, or did not return a legal move."""

    record: Record | None = None  # in a simulation, the game up to there


class OwnBot:
    """A user's function as a bot that returns a legal move or raises `BotFailure`."""

    def __init__(self, name: str, function: Bot) -> None:
        self.__name__ = name  # what a simulation calls its seat
        self._function = function

    def __call__(self, state: State, rng: Random) -> Move:
        try:
            move = ask_bot(self.__name__, self._answer, state, rng)
        except IllegalMove as error:
            raise BotFailure(str(error)) from None
        # The rules' own copy of the move has no card, so the bot cannot pick one.
        legal = legal_moves(state)
        return legal[legal.index(move._replace(card=None))]

    def _answer(self, state: State, rng: Random) -> Move:
        try:
            return self._function(state, rng)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a bot's `sys.exit()` must not end the game either
            failure = blame(self.__name__, "failed", state)
            raise BotFailure(f"{failure} with {_described(error, self.__name__)}") from None


def load_bot(name: str) -> OwnBot:
    """Import `MODULE:FUNCTION` from the working directory or the environment, or refuse it."""
    module_name, _, function_name = name.partition(":")
    answer_to_both_names()
    try:
        with _working_directory_first() as folder:
            module = _import(module_name, folder)
            function = getattr(module, function_name, None)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise Refusal(f"the bot {name!r} cannot be loaded: {_why_not(name, error)}") from None
    if not callable(function):
        functions = [key for key, value in vars(module).items() if callable(value)]
        fix = suggestion(function_name, functions, f"add 'def {function_name}(state, rng):' to it")
        source = vars(module).get("__file__") or module_name
        raise Refusal(
            f"the bot {name!r} cannot be loaded: {source} has no function {function_name}; {fix}"
        )
    return OwnBot(name, function)


@contextmanager
def _working_directory_first() -> Iterator[str]:
    """Look for modules in the working directory first, and afterwards last.

    That way the bot can still import its neighbours later on, but none of them takes the place of
    a module that the game has yet to import.
    """
    folder = os.curdir
    with suppress(OSError):  # it has been deleted
        folder = str(Path.cwd())
    sys.path.insert(0, folder)
    invalidate_caches()
    try:
        yield folder
    finally:
        with suppress(ValueError):
            sys.path.remove(folder)
        if folder not in sys.path:
            sys.path.append(folder)


def _import(name: str, folder: str) -> ModuleType:
    """Import a module. One in the folder wins even if its name is taken, as `game` may be."""
    top = name.partition(".")[0]
    theirs = PathFinder.find_spec(top, [folder])
    if top not in sys.modules or theirs is None or theirs.origin is None:
        return import_module(name)
    taken_by = getattr(sys.modules[top], "__file__", None)
    if taken_by and Path(taken_by).resolve() == Path(theirs.origin).resolve():
        return import_module(name)
    free_name = f"own_{top}"
    if free_name not in sys.modules:
        spec = spec_from_file_location(free_name, theirs.origin)
        assert spec and spec.loader, "Python has just found this file"
        sys.modules[free_name] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[free_name])
    return import_module(free_name + name.removeprefix(top))


def _why_not(name: str, error: BaseException) -> str:
    """Say why a bot's module could not be imported, and what to do."""
    module_name = name.partition(":")[0]
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    if missing and f"{module_name}.".startswith(f"{missing}."):
        file = module_name.replace(".", "/") + ".py"
        fix = f"run the game in the folder that holds {file}, or install the module"
        return f"there is no module {module_name}; {fix}"
    fix = "correct that and try again"
    if missing and missing.partition(".")[0] == "game":
        fix = f"import the game's names from {PACKAGE}.game"
    elif isinstance(error, SyntaxError | ValueError) and _WRONG_ENCODING.search(str(error)):
        fix = RESAVE
    return f"importing {module_name} failed with {_described(error, name)}; {fix}"


def _described(error: BaseException, name: str) -> str:
    """Return an error on one line, with the last line of the bot's module that it went through."""
    text = type(error).__name__
    with suppress(Exception):  # even an error's `__str__` is the user's code
        if words := " ".join(str(error).split()):
            text += f": {printable(words, _LONGEST_ERROR)}"
    module = name.partition(":")[0].rpartition(".")[2]
    for frame in reversed(extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        if path.stem == module or (path.stem == "__init__" and path.parent.name == module):
            return f"{text} ({path}, line {frame.lineno})"
    return text


def load_bots(names: Iterable[str]) -> dict[str, Bot]:
    """Start a process for each of the names that is a user's bot, and return them by name."""
    return {name: BotProcess(name) for name in dict.fromkeys(names) if OWN_BOT.fullmatch(name)}


class StillThinking(Exception):
    """The bot has no answer yet. Let it `think`, and ask again."""


class BotProcess:
    """A user's bot that never keeps the table waiting. Whatever goes wrong raises a `Refusal`.

    A thread would not do: it cannot be stopped, and a busy one takes the frames' time.
    """

    def __init__(self, name: str) -> None:
        """Start the process, and wait until it has loaded the bot."""
        self._name = name
        # The latest position that it was asked about, with the generator's state.
        self._question: tuple[State, object] | None = None
        self._is_busy = False  # it owes an answer: to that question or, with none, to its loading
        self._waited = 0.0  # seconds, for that answer
        self._start()
        if not self._has_answered(LOADING_SECONDS):
            raise self._too_slow()
        self._receive()

    def __call__(self, state: State, rng: Random) -> Move:
        """Return the move for this position, or raise `StillThinking`."""
        if not self._stop.alive:  # it failed in an earlier game, and gets another chance
            self._start()
        if self._is_busy:
            if not self._has_answered(0):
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
        if not self._is_busy or self._has_answered(seconds * _SHARE_OF_FRAME):
            return
        self._waited += seconds
        if self._waited >= (THINKING_SECONDS if self._question else LOADING_SECONDS):
            raise self._too_slow()

    def _start(self) -> None:
        try:
            self._process, self._pipe = spawn(_serve, self._name)
        except OSError as error:
            problem = f"the bot {self._name!r} cannot be started ({error.strerror})"
            raise Refusal(f"{problem}; close some programs and try again") from None
        self._stop = weakref.finalize(self, _end, self._process, self._pipe)
        atexit.register(self._stop)  # before multiprocessing, which would wait for ever
        self._question, self._is_busy, self._waited = None, True, 0.0

    def _has_answered(self, within_seconds: float) -> bool:
        try:
            return self._pipe.poll(within_seconds)
        except BrokenPipeError:  # on Windows, once the process has ended, which `_receive` will say
            return True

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


def _serve(name: str, pipe: Connection) -> None:
    """Load the bot and send None. Then answer each position with a move, or with a `Refusal`."""
    with suppress(EOFError, OSError, KeyboardInterrupt):
        try:
            bot = load_bot(name)
            _answer(pipe, None)
            while True:
                _answer(pipe, bot(*pipe.recv()))
        except Refusal as refusal:
            _answer(pipe, refusal)


def _answer(pipe: Connection, answer: Move | Refusal | None) -> None:
    with suppress(OSError, ValueError):
        print(end="", flush=True)  # what the bot printed would be lost if it were killed
    pipe.send(answer)
