"""Numbered pieces of work, shared between processes when there is enough of it.

Of n processes, the first takes batches 1, n + 1, 2n + 1 and so on. Each sends its results down a
pipe of its own, and the pipes are read in turn, so the results come in order. A process waits
while its pipe is full, so memory does not grow.
"""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, suppress
from itertools import cycle
from threading import Thread
from time import perf_counter
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeVar

from ...refusal import Refusal

if TYPE_CHECKING:  # multiprocessing is slow to import, and most runs start no process
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

JobResult = TypeVar("JobResult")
# Called once in each process, to get the function that does the piece with a given number.
Prepare = Callable[[], Callable[[int], JobResult]]

TRIAL_SECONDS = 0.1  # of working alone, to see how long a piece takes
SECONDS_A_PROCESS = 0.5  # the least work for which a process is worth starting
BATCH_SECONDS = 0.03


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(
    prepare: Prepare[JobResult], count: int, jobs: int
) -> Generator[JobResult, None, None]:
    """Yield the results of pieces 0 to `count` - 1, made by up to `jobs` processes.

    `prepare` and the results must be things that `pickle` can copy. A `Refusal` is raised in the
    place of its piece, whichever process met it. Closing the generator ends the processes.
    """
    work = prepare()
    began = perf_counter()
    for number in range(count):
        yield work(number)
        done, seconds = number + 1, perf_counter() - began
        if jobs == 1 or seconds <= TRIAL_SECONDS:
            continue
        seconds_each = seconds / done
        worth_starting = int((count - done) * seconds_each / SECONDS_A_PROCESS)
        processes = min(jobs, worth_starting, count - done)
        if processes < 2:
            continue
        size = max(1, int(BATCH_SECONDS / seconds_each))
        starts = range(done, count, size)
        with ExitStack() as running:
            try:
                pipes = [_start(prepare, starts, n, processes, running) for n in range(processes)]
            except OSError:  # the system has no more processes or files to give
                jobs = 1
                continue
            for _, pipe in zip(starts, cycle(pipes)):
                yield from _receive(pipe)
        return


def _start(
    prepare: Prepare[Any], starts: range, turn: int, processes: int, running: ExitStack
) -> Connection:
    """Start the process that has this turn among them, and return its pipe. `running` ends it."""
    process, pipe = spawn(_serve, prepare, starts[turn::processes], starts.step, starts.stop)
    running.enter_context(pipe)
    running.callback(process.join)
    running.callback(process.kill)
    return pipe


def _receive(pipe: Connection) -> Iterator[Any]:
    try:
        results, error = pipe.recv()
    except (EOFError, OSError):
        raise Refusal(
            "one of the processes that share the work was killed or crashed; "
            "try again with --jobs 1"
        ) from None
    yield from results
    if error:
        raise error


def _serve(prepare: Prepare[Any], starts: range, size: int, count: int, pipe: Connection) -> None:
    """Do the batches that begin at `starts`, and send each with the error that ended it, if any."""
    results: list[Any] = []
    with suppress(ConnectionError):  # the first process has gone
        try:
            work = prepare()
            for start in starts:
                for number in range(start, min(start + size, count)):
                    results.append(work(number))
                pipe.send((results, None))
                results = []
        except (Refusal, KeyboardInterrupt) as error:
            pipe.send((results, error))


def spawn(serve: Callable[..., None], *arguments: object) -> tuple[BaseProcess, Connection]:
    """Call `serve(*arguments, pipe)` in a new process. Return that, and our end of the pipe."""
    from multiprocessing import get_context, resource_tracker

    # Spawning is the one way that works on every system, whatever threads are running.
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_run_as_child, args=(serve, *arguments, theirs))
    with theirs, ExitStack() as undo:
        # The new Python must print nothing at Ctrl+C, even while it is starting.
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # starting it would let Ctrl+C through again
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
        # It must not take a user's random.py for its own. Empty is the same as not set.
        undo.callback(os.environ.update, PYTHONSAFEPATH=os.environ.get("PYTHONSAFEPATH", ""))
        os.environ["PYTHONSAFEPATH"] = "1"
        # It must not run this program's script again.
        undo.callback(sys.modules.update, __main__=sys.modules["__main__"])
        sys.modules["__main__"] = ModuleType("__main__")
        process.start()
    return process, ours


def _run_as_child(serve: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the game ends this process
    Thread(target=_end_with_game, daemon=True).start()
    serve(*arguments)


def _end_with_game() -> None:
    """Keep a bot in an endless loop from outliving a game that was killed."""
    from multiprocessing import parent_process

    if game := parent_process():
        game.join()
        os._exit(1)
